import { Random, defineGame, definePack } from '@peachgarden/engine';
import type { Opponent, Registry, TableView } from '@peachgarden/engine';
import { scenario } from '@peachgarden/cards/testing';
import type { ScenarioSetup } from '@peachgarden/cards/testing';
import { createRegistry } from '@peachgarden/packs';
import { vi } from 'vitest';
import { openTable } from '../index.js';
import type { Seat, Table, TableOptions, Update } from '../index.js';

export const registry = createRegistry();

/** A seat with every update that it got, and the time of each. */
export type Heard = Seat & { readonly updates: Update[]; readonly times: number[] };

export function sit(table: Table, viewer?: number | 'public'): Heard {
  const seat = table.connect(viewer);
  const [updates, times, since] = [[] as Update[], [] as number[], performance.now()];
  seat.listen((update) => {
    updates.push(update);
    times.push(performance.now() - since);
  });
  return Object.assign(seat, { updates, times });
}

/** A registry whose game `staged` starts from a scenario. */
function stagedRegistry(setup: ScenarioSetup, opponents: readonly Opponent[]): Registry {
  const deal = (): ReturnType<typeof scenario>['table'] => scenario({ ...setup, live: true }).table;
  const { seats } = deal().view();
  const staged = defineGame({
    id: 'staged',
    text: { en: { name: 'Staged' } },
    prepare: () => ({
      seats: seats.map(({ name }) => name),
      start({ listener }) {
        const { position } = deal();
        if (listener) position.listen?.(listener);
        return position;
      },
    }),
  });
  return createRegistry(definePack({ id: 'staged', version: '1.0.0', games: [staged], opponents }));
}

/** A table in mid-game, with every seat connected. By default they are all people's. */
export function stage(
  setup: ScenarioSetup,
  options: TableOptions & { opponents?: string[] } = {},
  ...opponents: Opponent[]
): { table: Table; seats: Heard[]; own: Registry } {
  const own = stagedRegistry(setup, opponents);
  const table = openTable(own, { game: 'staged', seed: 1, pace: 'none', ...options });
  return { table, own, seats: table.save.people.map((_, seat) => sit(table, seat)) };
}

/** Lets the table do all that it can in this much time, on the fake clock. */
export async function pass(milliseconds = 0): Promise<void> {
  await vi.advanceTimersByTimeAsync(milliseconds);
}

/** Makes picks, each by its name or the start of it. */
export async function play(seat: Seat | undefined, ...picks: string[]): Promise<void> {
  for (const pick of picks) {
    const ask = seat?.present?.ask;
    if (!seat || !ask) throw new Error(`Seat ${seat?.seat} is not asked, and cannot pick ${pick}.`);
    await seat.pick(ask.id, ask.actions.find((action) => action.startsWith(pick)) ?? pick);
    await pass();
  }
}

/** Answers every ask at random, and resolves at the end of the round. */
export function playOut(seat: Seat, seed = 1): Promise<Update> {
  const random = new Random(seed);
  return new Promise((resolve) =>
    seat.listen((update) => {
      if (update.outcome) resolve(update);
      else if (update.ask) void seat.pick(update.ask.id, random.pick(update.ask.actions));
    }),
  );
}

export const tableOf = (seat: Seat | undefined): TableView => seat?.present?.view as TableView;

export const handOf = (seat: Seat | undefined): string[] =>
  tableOf(seat).seats[seat?.seat ?? -1]?.hand.cards.map(({ id }) => id) ?? [];

export const asked = (seats: readonly Seat[]): (number | undefined)[] =>
  seats.filter(({ present }) => present?.ask).map(({ seat }) => seat);
