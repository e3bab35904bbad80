import type { Param, Series } from '@peachgarden/engine';
import type { Output } from '../../terminal/output.js';
import { printTable } from '../../terminal/table.js';

/** The score in one line. At a large table it names only the given seats. */
export function scoreLine({ seats, scoreboard }: Series, people: readonly number[]): Param {
  const wins = seats
    .map((name, seat) => ({
      key: 'play.score.wins',
      params: { seat: { seat, name }, wins: scoreboard.wins[seat] ?? 0 },
    }))
    .filter((_, seat) => seats.length <= 2 || people.includes(seat));
  return [...wins, { key: 'play.score.ties', params: { ties: scoreboard.draws } }];
}

/** The final score, with the seed. That is kept back until now, since it gives away every card. */
export function printScore(out: Output, { seats, scoreboard, opponents, seed }: Series): void {
  const title = out.text({ key: 'play.score.final', params: { rounds: scoreboard.games, seed } });
  out.write(`\n${out.colors.bold(title)}\n`);
  const rows = seats.map((name, seat): Param[] => [{ seat, name }, opponents[seat] ?? '', scoreboard.wins[seat] ?? 0]);
  printTable(out, [...rows, [{ key: 'play.ties' }, '', scoreboard.draws]], { right: [2], indent: 2 });
}
