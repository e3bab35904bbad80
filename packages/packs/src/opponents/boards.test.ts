import { solve } from '@peachgarden/ai';
import { Random, Series, createMatch, decisionAt, parseOptions } from '@peachgarden/engine';
import type { Action, Position } from '@peachgarden/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRegistry } from '../index.js';

const registry = createRegistry();

function after(game: string, moves: Iterable<Action> = []): Position {
  const position = createMatch(registry, { game, seed: 1 }).fork();
  for (const move of moves) position.apply(move);
  return position;
}

function next(position: Position, action: Action): Position {
  const child = position.fork();
  child.apply(action);
  return child;
}

function choose(id: string, game: string, position: Position, seed: number): Action {
  const opponent = registry.opponent(id);
  const seating = { seat: position.toMove, seats: 2, game: registry.game(game) };
  const strategy = opponent.create({ ...seating, settings: parseOptions(opponent.settings) });
  return strategy.choose(decisionAt(position, new Random(seed))) as Action;
}

/** A move's value by plain exhaustive search: 100 less the moves to a win, the negative of that for a loss, or 0. */
function exhaustive(position: Position, action: Action, known = new Map<unknown, number>()): number {
  const child = next(position, action);
  if (child.result) return child.result.winners.length ? 99 : 0;
  const reply = known.get(child.key?.()) ?? Math.max(...child.actions().map((move) => exhaustive(child, move, known)));
  known.set(child.key?.(), reply);
  return Math.sign(reply) - reply;
}

function openPositions(position: Position, found = new Map<unknown, Position>()): Map<unknown, Position> {
  if (position.result || found.has(position.key?.())) return found;
  found.set(position.key?.(), position);
  for (const action of position.actions()) openPositions(next(position, action), found);
  return found;
}

function expectSolved(position: Position, known: Map<unknown, number>): void {
  const value = (move: Action): number => exhaustive(position, move, known);
  const top = Math.max(...position.actions().map(value));
  const solution = solve(position);
  expect(solution.value).toBe(top > 0 ? 'win' : top < 0 ? 'loss' : 'draw');
  expect(solution.best.toSorted()).toEqual(
    position
      .actions()
      .filter((move) => Math.sign(value(move)) === Math.sign(top))
      .sort(),
  );
  expect([value(solution.best[0] as Action), solution.plies]).toEqual([top, top ? 100 - Math.abs(top) : undefined]);
}

describe('minimax', () => {
  it('takes the quickest win or the slowest loss in every position of tic-tac-toe', () => {
    const known = new Map<unknown, number>();
    const positions = [...openPositions(after('tic-tac-toe')).values()];
    expect(positions).toHaveLength(5_478 - 958);
    for (const [seed, position] of positions.entries()) {
      const value = (move: Action): number => exhaustive(position, move, known);
      expect(value(choose('minimax', 'tic-tac-toe', position, seed))).toBe(Math.max(...position.actions().map(value)));
    }
  });

  it('varies among equal moves', () => {
    const replies = Array.from({ length: 40 }, (_, seed) =>
      choose('minimax', 'tic-tac-toe', after('tic-tac-toe', ['b2']), seed),
    );
    expect(new Set(replies)).toEqual(new Set(['a1', 'a3', 'c1', 'c3']));
  });
});

describe('solve', () => {
  it('agrees with exhaustive search in every position of tic-tac-toe', () => {
    const known = new Map<unknown, number>();
    for (const position of openPositions(after('tic-tac-toe')).values()) expectSolved(position, known);
  });

  it('agrees with exhaustive search in connect four with 14 empty cells', () => {
    const agrees = (seed: number): void => {
      const random = new Random(seed);
      let position = after('connect-four');
      while (position.turns <= 28) {
        const quiet = position.actions().filter((move) => !next(position, move).result);
        position = quiet.length ? next(position, random.pick(quiet)) : after('connect-four');
      }
      expectSolved(position, new Map());
    };
    fc.assert(fc.property(fc.nat(), agrees), { seed: 2, numRuns: 40 });
  });

  it('says when its budget runs out, but still reports a win that it has proven', () => {
    expect(solve(after('connect-four'), { nodes: 2000 })).toMatchObject({ value: undefined, best: [], nodes: 2000 });
    const solution = solve(after('connect-four', '4455'), { nodes: 2000 });
    expect(solution).toMatchObject({ value: 'win', best: ['3', '6'], plies: 3 });
    expect(solution.unsolved).toContain('1');
  });

  it('refuses a game that is over', () => {
    expect(() => solve(after('connect-four', '1212121'))).toThrow('The game is over');
  });
});

describe.each(['minimax', 'mcts', 'easy', 'normal', 'hard'])('%s', (id) => {
  it('wins on the spot rather than block', () => {
    expect(choose(id, 'connect-four', after('connect-four', '121212'), 1)).toBe('1');
  });

  it('blocks a line of three', () => {
    expect(choose(id, 'connect-four', after('connect-four', '17273'), 1)).toBe('4');
  });
});

describe('a series', () => {
  const play = (game: string, opponents: string[], games: number) =>
    new Series(registry, { game, opponents, seed: 5 }).play(games);

  it('of tic-tac-toe between mcts and minimax is all draws', async () => {
    expect((await play('tic-tac-toe', ['mcts', 'minimax'], 20)).draws).toBe(20);
  });

  it('of tic-tac-toe can be won against easy and against normal, but not against hard', async () => {
    expect((await play('tic-tac-toe', ['minimax', 'easy'], 100)).wins[0]).toBeGreaterThan(10);
    expect((await play('tic-tac-toe', ['minimax', 'normal'], 100)).wins[0]).toBeGreaterThan(0);
    expect((await play('tic-tac-toe', ['minimax', 'hard'], 100)).draws).toBe(100);
  });
});
