import { compare, tournamentMatch } from '@peachgarden/arena';
import type { CompareResult, Hypotheses } from '@peachgarden/arena';
import { parseOptions } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import type { CsvRow } from '../../jobs/csv.js';
import { elo, interval } from '../../jobs/figures.js';
import type { MeasureFlags } from '../../jobs/flags.js';
import { measure, measureConfig } from '../../jobs/measure.js';
import { grouped, percent } from '../../terminal/numbers.js';
import type { Output } from '../../terminal/output.js';
import { printTable } from '../../terminal/table.js';

/** The options of `compare`. */
export type CompareFlags = MeasureFlags & { readonly [Name in keyof Hypotheses]?: string };

function hypothesesOf({ elo0, elo1, alpha, beta }: CompareFlags): Partial<Hypotheses> {
  const read = (name: string, value: string | undefined, min: number, max: number): number | undefined =>
    parseOptions({ [name]: { type: 'number', min, max, text: {} } }, { [name]: value })[name] as number | undefined;
  return {
    elo0: read('--elo0', elo0, -1000, 1000),
    elo1: read('--elo1', elo1, -1000, 1000),
    alpha: read('--alpha', alpha, 0.0001, 0.4),
    beta: read('--beta', beta, 0.0001, 0.4),
  };
}

function print(out: Output, result: CompareResult): void {
  const { game, seed, seats, verdict, games, wins, draws, losses, pairs, score, llr, bounds, elo0, elo1, alpha, beta } =
    result;
  const [fresh = '', old = ''] = result.opponents;
  const { bold, green, dim } = out.colors;
  const headline = out.text({ key: `compare.${verdict}`, params: { fresh, old, elo0, elo1, games: grouped(games) } });
  out.write(`${bold(verdict === 'better' ? green(headline) : headline)}\n`);
  if (games > 2 && pairs.every((count, index) => !count || index === seats)) out.line({ key: 'compare.identical' });
  out.line();
  const row = (key: string, params: Record<string, string | number | ReturnType<typeof interval>>) => [
    { key: `compare.${key}` },
    { key: `compare.${key}.value`, params },
  ];
  printTable(out, [
    row('games', { games: grouped(games), wins: grouped(wins), draws: grouped(draws), losses: grouped(losses) }),
    row('score', { value: percent(score.value), interval: interval(score, percent) }),
    row('elo', { value: elo(result.elo.value), interval: interval(result.elo, elo) }),
    row('llr', { value: llr.toFixed(2), lower: bounds[0].toFixed(2), upper: bounds[1].toFixed(2) }),
  ]);
  const params = {
    game: { key: `game.${game}.name` },
    seats,
    seed,
    elo0,
    elo1,
    alpha: percent(alpha),
    beta: percent(beta),
  };
  out.write(`\n${dim(out.text({ key: 'compare.method', params }))}\n`);
}

function csvRow({
  opponents,
  verdict,
  games,
  wins,
  draws,
  losses,
  score,
  elo: gain,
  llr,
  elo0,
  elo1,
  alpha,
  beta,
}: CompareResult): CsvRow {
  const figures = { score: score.value, elo: gain.value, eloLow: gain.low, eloHigh: gain.high };
  return {
    new: opponents[0],
    old: opponents[1],
    verdict,
    games,
    wins,
    draws,
    losses,
    ...figures,
    llr,
    elo0,
    elo1,
    alpha,
    beta,
  };
}

/** Runs a sequential test, and says whether the first opponent is better. Any verdict exits with 0. */
export async function main(context: Context<CompareFlags>): Promise<number> {
  const { registry, out, flags } = context;
  const config = { ...(await measureConfig(context, [])), ...hypothesesOf(flags) };
  return measure(context, {
    run: (options) => compare(registry, config, options),
    match: (number) => tournamentMatch(registry, config, number),
    print: (result) => print(out, result),
    rows: (result) => [csvRow(result)],
  });
}
