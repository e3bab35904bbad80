import type { Param } from '@peachgarden/engine';
import type { Update } from '@peachgarden/live';
import type { Output } from '../../terminal/output.js';
import { printTable } from '../../terminal/table.js';
import { peopleOf } from './update.js';

/** The score in one line. At a large table it names only the given seats. */
export function scoreLine(now: Update, named: readonly number[] = peopleOf(now)): Param {
  const { seats, wins, draws, points } = now.score;
  const entries = seats
    .map((name, seat) => ({
      key: points ? 'play.score.points' : 'play.score.wins',
      params: { seat: { seat, name }, wins: wins[seat] ?? 0, points: points?.[seat] ?? 0 },
    }))
    .filter((_, seat) => seats.length <= 2 || named.includes(seat));
  return [...entries, { key: 'play.score.ties', params: { ties: draws } }];
}

/** The final score, with the seed. That is kept back until now, since it gives away every card. */
export function printScore(out: Output, { score, opponents, round, outcome }: Update, seed: Param): void {
  const title = out.text({ key: 'play.score.final', params: { rounds: round + (outcome ? 1 : 0), seed } });
  out.write(`\n${out.colors.bold(title)}\n`);
  const rows = score.seats.map((name, seat): Param[] => [
    { seat, name },
    opponents[seat] ?? '',
    score.wins[seat] ?? 0,
    ...(score.points ? [{ key: 'play.points', params: { points: score.points[seat] ?? 0 } }] : []),
  ]);
  printTable(out, [...rows, [{ key: 'play.ties' }, '', score.draws]], { right: [2], indent: 2 });
}
