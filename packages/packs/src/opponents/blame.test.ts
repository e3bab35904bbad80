import { NOBODY, Random, createMatch, defineGame, defineOpponent, defineSimpleGame } from '@peachgarden/engine';
import type { Game, Position, SimpleGame } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { createRegistry } from '../index.js';

const about = { id: 'heap', text: { en: { name: 'Heap' } } };
const takes = (left: number): string[] => ['2', '3'].filter((take) => Number(take) <= left);

/** Takes 2 or 3 from 7 and is won only at 0, so a heap of 1 has no pick and no result. */
function simple(fields: Partial<SimpleGame<{ left: number; extra?: unknown }>> = {}): Game {
  return defineSimpleGame({
    ...about,
    seats: ['A', 'B'],
    start: () => ({ left: 7 }),
    actions: ({ left }) => takes(left),
    apply: (state, action) => void (state.left -= Number(action)),
    winners: ({ left }, seat) => (left === 0 ? [seat] : undefined),
    show: ({ left }) => [left],
    ...fields,
  });
}

/** The same as a `Position`, which calls `atOne` on reaching a heap of 1. */
function written(atOne: () => void): Game {
  const at = (left: number, mover: number): Position => ({
    turns: 0,
    quiet: true,
    get toMove() {
      return left ? mover : NOBODY;
    },
    get result() {
      return left ? undefined : { winners: [1 - mover] };
    },
    actions: () => takes(left),
    apply(action) {
      [left, mover] = [left - Number(action), 1 - mover];
      if (left === 1) atOne();
    },
    fork: () => at(left, mover),
    view: () => ({ shape: 'text', seats: [{ name: 'A' }, { name: 'B' }], lines: [left] }),
  });
  return defineGame({ ...about, prepare: () => ({ seats: ['A', 'B'], start: ({ first }) => at(7, first) }) });
}

const clumsy = defineOpponent({
  id: 'clumsy',
  text: { en: { name: 'Clumsy' } },
  create: () => ({ choose: (decision) => (decision.imagine().apply('z9'), 'a1') }),
});

function start(game: Game, opponent: string, seed = 0, id = game.id) {
  const registry = createRegistry({ id: 'test', version: '1', games: [game], opponents: [clumsy] });
  return createMatch(registry, { game: id, opponents: [opponent], seed });
}

const fail = (): never => {
  throw new Error('boom');
};

describe.each<[string, Game, string]>([
  ['a simple game with a dead end', simple(), 'no legal pick and no result'],
  ['a written game with a dead end', written(() => undefined), 'no legal pick and no result'],
  [
    'a simple game that throws',
    simple({ winners: ({ left }) => (left === 1 ? fail() : left ? undefined : []) }),
    'boom',
  ],
  ['a written game that throws', written(fail), 'boom'],
])('%s', (_, game, reason) => {
  const named = { plugin: 'heap', reason: expect.stringContaining(reason) as string };

  it.each(['random', 'minimax', 'mcts', 'strategist'])('is named, and never %s', async (opponent) => {
    const outcomes = await Promise.all(
      Array.from({ length: 12 }, async (_, seed) => start(game, opponent, seed).play()),
    );
    const faults = outcomes.flatMap((outcome) => outcome?.aborted ?? []);
    expect(faults.length).toBeGreaterThan(0);
    expect(faults).toEqual(faults.map(() => named));
  });

  it('is named when people play it', () => {
    const match = start(game, 'human');
    for (const pick of ['3', '3']) match.apply(pick);
    expect(match.outcome?.aborted).toEqual(named);
  });
});

describe('the state of a simple game', () => {
  it.each<[unknown, string]>([
    [[new Random(1)], 'state.extra.0 is an instance of the class Random'],
    [fail, 'state.extra is a function'],
  ])('is refused with the path of what cannot be copied', async (extra, reason) => {
    const late = simple({ apply: (state) => void (state.extra = extra), winners: () => undefined });
    for (const game of [simple({ start: () => ({ left: 7, extra }) }), late]) {
      const { plugin, reason: given } = (await start(game, 'minimax').play())?.aborted ?? {};
      expect([plugin, given]).toEqual(['heap', expect.stringContaining(reason)]);
    }
  });

  it('may hold whatever survives a copy', async () => {
    const extra: unknown[] = [
      new Map([[1, new Set([2])]]),
      new Uint8Array(2),
      new Date(0),
      new (class {
        x = 1;
      })(),
    ];
    extra.push(extra);
    expect(
      await start(simple({ start: () => ({ left: 3, extra }), actions: () => ['3', '03'] }), 'minimax').play(),
    ).toEqual({ winners: [0] });
  });
});

it('an opponent is named for its own fault in a sound game', async () => {
  expect((await start(simple(), 'clumsy', 0, 'tic-tac-toe').play())?.aborted?.plugin).toBe('clumsy');
});
