import { tournament, tournamentMatch } from '@peachgarden/arena';
import type { TournamentResult } from '@peachgarden/arena';
import type { Context } from '../../frame/command.js';
import type { CsvRow } from '../../jobs/csv.js';
import { elo, interval } from '../../jobs/figures.js';
import type { MeasureFlags } from '../../jobs/flags.js';
import { measure, measureConfig } from '../../jobs/measure.js';
import { grouped, percent } from '../../terminal/numbers.js';
import type { Output } from '../../terminal/output.js';
import { printTable } from '../../terminal/table.js';

function print(out: Output, { game, seed, seats, deals, games, standings }: TournamentResult): void {
  const ranked = standings.map((standing, index) => ({ ...standing, index })).sort((a, b) => b.elo.value - a.elo.value);
  const params = { game: { key: `game.${game}.name` }, seats, seed, deals: grouped(deals), games: grouped(games) };
  out.write(`${out.colors.bold(out.text({ key: 'tournament.title', params }))}\n\n`);
  const rows = ranked.map(({ opponent, elo: rating, score, against }, place) => [
    place + 1,
    opponent,
    elo(rating.value),
    interval(rating, elo),
    percent(score),
    ...ranked.map(({ index }) => (against[index] ? percent(against[index].score.value) : '·')),
  ]);
  const header = [
    '',
    ...['opponent', 'elo', 'interval', 'score'].map((column) => ({ key: `tournament.${column}` })),
    ...ranked.map((_, place) => ({ key: 'tournament.against', params: { place: place + 1 } })),
  ];
  printTable(out, rows, { header, right: header.map((_, column) => column).filter((column) => column !== 1) });
  out.line();
  for (const [place, { opponent, against }] of ranked.entries()) {
    const next = ranked[place + 1];
    const score = next && against[next.index]?.score;
    if (score && score.low <= 0.5 && score.high >= 0.5)
      out.line({ key: 'tournament.close', params: { one: opponent, other: next.opponent } });
  }
  out.write(`${out.colors.dim(out.text({ key: seats > 2 ? 'tournament.note.table' : 'tournament.note' }))}\n`);
}

function csvRows({ standings, deals }: TournamentResult): CsvRow[] {
  return standings.flatMap(({ opponent, elo: rating, against }) =>
    against.flatMap((meeting, index) => {
      if (!meeting) return [];
      const { wins, draws, losses, score } = meeting;
      const own = { opponent, elo: rating.value, eloLow: rating.low, eloHigh: rating.high };
      return {
        ...own,
        against: standings[index]?.opponent,
        deals,
        wins,
        draws,
        losses,
        score: score.value,
        scoreLow: score.low,
        scoreHigh: score.high,
      };
    }),
  );
}

/** Plays a round robin, and prints the ratings and the cross table. */
export async function main(context: Context<MeasureFlags>): Promise<number> {
  const { registry, out } = context;
  const config = await measureConfig(context, []);
  return measure(context, {
    run: (options) => tournament(registry, config, options),
    match: (number) => tournamentMatch(registry, config, number),
    print: (result) => print(out, result),
    rows: csvRows,
  });
}
