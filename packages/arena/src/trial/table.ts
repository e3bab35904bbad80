import { parseCardName } from '@peachgarden/engine';
import type { Game, Series } from '@peachgarden/engine';

/** What a series deals. */
export interface Table {
  readonly seats: number;
  /** How many copies of each card the deck has, in order of id. Absent in a game without cards. */
  readonly deck?: Readonly<Record<string, number>>;
  /** The generals that may be dealt. */
  readonly pool: readonly string[];
  /** Every option that differs from its default. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** The name of the option by which a game seats generals, if it has one. */
export function seatingOption({ options = {} }: Game): string | undefined {
  return Object.entries(options).find(([, spec]) => spec.type === 'list' && spec.of === 'player' && spec.perSeat)?.[0];
}

/** Reads a table from the first deal of a series. */
export function tableOf(series: Series): Table {
  const { deck, pool = [], options } = series.match(0).record();
  const copies = new Map<string, number>();
  for (const id of deck?.flatMap((name) => parseCardName(name)?.id ?? []).sort() ?? [])
    copies.set(id, (copies.get(id) ?? 0) + 1);
  const changed = Object.entries(options).filter(([name, value]) => {
    const spec = series.game.options?.[name];
    return spec?.type === 'list' ? !['', spec.whenEmpty].includes(String(value)) : value !== spec?.default;
  });
  return {
    seats: series.seats.length,
    ...(deck && { deck: Object.fromEntries(copies) }),
    pool,
    options: Object.fromEntries(changed),
  };
}
