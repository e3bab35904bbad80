import { Random, createMatch } from 'peachgarden';
import type { Action, Position } from 'peachgarden';
import { solve } from 'peachgarden/ai';
import { SEED, registry } from './pairings.js';

const CELLS = 42;

function after(position: Position, move: Action): Position {
  const next = position.fork();
  next.apply(move);
  return next;
}

/** A move's value for its seat, 1, 0 or -1, with no table and no pruning but to stop at a win. */
function exhaustive(position: Position, move: Action): number {
  const next = after(position, move);
  if (next.result) return next.result.winners.length;
  let reply = -1;
  for (const answer of next.actions()) if (reply < 1) reply = Math.max(reply, exhaustive(next, answer));
  return 0 - reply;
}

/** A position with some cells empty. Its players never leave a win on the spot, so it is a hard one. */
function endgame(empty: number, random: Random): Position {
  const start = createMatch(registry, { game: 'connect-four', seed: SEED }).fork();
  let position = start;
  while (position.turns <= CELLS - empty) {
    const safe = position
      .actions()
      .map((move) => after(position, move))
      .filter((next) => !next.result && next.actions().every((reply) => !after(next, reply).result?.winners.length));
    position = safe.length ? random.pick(safe) : start;
  }
  return position;
}

/** Solves endgames of connect four, and counts those in which exhaustive search disagrees. */
export function solveEndgames(count: number, empty: number): { wrong: number; slowest: number } {
  const random = new Random(SEED);
  let wrong = 0;
  let slowest = 0;
  for (let number = 0; number < count; number++) {
    const position = endgame(empty, random);
    const start = performance.now();
    const { value, best } = solve(position);
    slowest = Math.max(slowest, performance.now() - start);
    const values = position.actions().map((move) => exhaustive(position, move));
    const top = Math.max(...values);
    const expected = position.actions().filter((_, index) => values[index] === top);
    if (value !== ['loss', 'draw', 'win'][top + 1] || best.toSorted().join() !== expected.join()) wrong++;
  }
  return { wrong, slowest };
}
