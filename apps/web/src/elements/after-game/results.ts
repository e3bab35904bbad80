import type { Catalog, Localized, SeenEvent } from '@peachgarden/engine';
import { KeptList } from '../../client/kept.js';
import type { Frame } from '../game/frame.js';

/** A role or a general. Its name is kept too, since its pack may be a room's, or gone by the time it is shown. */
interface Named {
  readonly id: string;
  readonly name: Localized;
}

/** How one round at a card table went for this device's person. */
export interface Result {
  /** A fingerprint of the round. */
  readonly id: string;
  readonly game: string;
  readonly role?: Named;
  readonly player?: Named;
  readonly result: 'won' | 'lost' | 'drawn';
}

/** Some results, added up. */
export interface Total extends Named {
  readonly played: number;
  readonly won: number;
}

export const results = new KeptList<Result>('results');

/** Made from public plays alone, so a reload, a second tab and a change of viewer all give the same. */
function fingerprint(log: readonly SeenEvent[]): string {
  const plays = log.map((event) => (event.type === 'uses' ? [event.by, event.card, event.targets] : event.type));
  let hash = 0n;
  for (const letter of JSON.stringify(plays))
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

/** Counts a finished round, once. One that was watched, shared, laid out or stopped by a fault is nobody's result. */
export function keepResult(
  { game, view, own, outcome, log }: Pick<Frame, 'game' | 'view' | 'own' | 'outcome' | 'log'>,
  catalog: Catalog = {},
): void {
  if (own === undefined || !outcome || outcome.aborted || view.shape !== 'table' || game === 'position') return;
  const { role, player } = view.seats[own] ?? {};
  const result = outcome.winners.includes(own) ? 'won' : outcome.winners.length ? 'lost' : 'drawn';
  const named = (type: string, id: string | undefined): Named | undefined => {
    const names = Object.entries(catalog).map(([locale, texts]) => [locale, texts[`${type}.${id}.name`]] as const);
    return id === undefined ? undefined : { id, name: Object.fromEntries(names) };
  };
  results.add({
    id: `${fingerprint(log)}-${own}`,
    game,
    role: named('role', role),
    player: named('player', player),
    result,
  });
}

/** The results of each role or general, the most played first. */
export function totalsBy(field: 'role' | 'player', all: readonly Result[]): Total[] {
  const latest = new Map(all.flatMap(({ [field]: named }) => (named?.name ? [[named.id, named] as const] : [])));
  const totals = [...latest.values()].map((named) => {
    const own = all.filter((each) => each[field]?.id === named.id);
    return { ...named, played: own.length, won: own.filter(({ result }) => result === 'won').length };
  });
  return totals.sort((a, b) => b.played - a.played || b.won - a.won);
}
