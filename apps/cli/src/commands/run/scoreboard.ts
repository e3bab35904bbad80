import type { Param, Scoreboard, Series, WinCount } from '@peachgarden/engine';
import { grouped, percent } from '../../terminal/numbers.js';
import type { Output } from '../../terminal/output.js';
import { printTable } from '../../terminal/table.js';

const BAR = 24;

function share(wins: number, games: number): Param[] {
  return [grouped(wins), percent(wins, games), '█'.repeat(Math.round((BAR * wins) / games))];
}

function printWinCounts(out: Output, title: string, type: string, counts: Readonly<Record<string, WinCount>>): void {
  const rows = Object.entries(counts)
    .sort(([a, x], [b, y]) => y.wins / y.games - x.wins / x.games || (a < b ? -1 : 1))
    .map(([id, { games, wins }]) => [{ key: `${type}.${id}.name` }, grouped(games), ...share(wins, games)]);
  out.line();
  printTable(out, rows, {
    header: [{ key: title }, { key: 'run.games' }, { key: 'run.wins' }, '', ''],
    right: [1, 2, 3],
  });
}

/** Prints the totals of many games. */
export function printScoreboard(out: Output, series: Series, board: Scoreboard, seconds: number | undefined): void {
  const { games, wins, draws, aborted, points } = board;
  const game = { key: `game.${series.game.id}.name` };
  out.write(
    `${out.colors.bold(out.text({ key: 'run.title', params: { game, games: grouped(games), seed: series.seed } }))}\n\n`,
  );
  const rows = series.opponents.map((opponent, seat): Param[] => [
    { seat, name: series.seats[seat] ?? seat },
    opponent,
    ...share(wins[seat] ?? 0, games),
    ...(points ? [{ key: 'run.points', params: { points: points[seat] ?? 0 } }] : []),
  ]);
  rows.push([{ key: 'run.draws' }, '', ...share(draws, games)]);
  if (aborted) rows.push([{ key: 'run.aborted' }, '', ...share(aborted, games)]);
  const header = [{ key: 'run.seat' }, { key: 'run.opponent' }, { key: 'run.wins' }, '', ''];
  printTable(out, rows, { header, right: [2, 3] });
  if (Object.keys(board.roles).length) {
    printWinCounts(out, 'run.role', 'role', board.roles);
    printWinCounts(out, 'run.general', 'player', board.generals);
  }
  const length = { turns: (board.turns / games).toFixed(1), decisions: grouped(board.decisions) };
  // A resumed job may have played most of its games in an earlier run, so its time would give a false rate.
  const speed = seconds !== undefined && {
    seconds: seconds.toFixed(2),
    rate: games < 10 * seconds ? (games / seconds).toFixed(2) : grouped(games / seconds),
  };
  out.write(
    `\n${out.colors.dim(out.text({ key: speed ? 'run.pace' : 'run.length', params: { ...length, ...speed } }))}\n`,
  );
}
