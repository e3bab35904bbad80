import type { Mishaps, RunOptions } from '@peachgarden/arena';
import { InputError } from '@peachgarden/engine';
import type { Match, Param } from '@peachgarden/engine';
import type { Context } from '../frame/command.js';
import { FAILED } from '../frame/errors.js';
import { integerFlag, matchConfig, splitList } from '../frame/match-flags.js';
import { attempt } from '../frame/outputs.js';
import { printMatch } from '../match/log.js';
import { reportMishaps, reproduce } from '../match/mishaps.js';
import type { ReportedFault } from '../match/mishaps.js';
import { playThrough } from '../match/play-through.js';
import { saveRecord } from '../match/records.js';
import type { CsvRow } from './csv.js';
import type { MeasureFlags } from './flags.js';
import { withSavedSeed } from './resume.js';
import { withWorkers } from './with-workers.js';

const MAX_GAMES = 1e9;

/** What `balance`, `tournament` and `compare` each do in their own way. */
export interface Measurement<Result> {
  run(options: RunOptions): Promise<Result>;
  /** Deals one of its games again. */
  match(number: number): Match;
  print(result: Result): void;
  rows(result: Result): CsvRow[];
  /** What stands beside the progress bar now. */
  note?(): Param;
  /** Writes any further files. */
  save?(result: Result): Promise<void>;
}

/** The job that the command line asks for, with its seed settled. */
export async function measureConfig(
  context: Context<MeasureFlags>,
  defaultOpponents: readonly string[],
): Promise<Awaited<ReturnType<typeof matchConfig>> & { readonly games?: number }> {
  const { flags } = context;
  const games = integerFlag('--games', flags.games, 1, MAX_GAMES);
  // Here the opponents need not be one to a seat, so they are kept out of the checks on a single match.
  const config = await matchConfig({ ...context, flags: { ...flags, opponents: undefined } }, []);
  const opponents = flags.opponents === undefined ? defaultOpponents : splitList(flags.opponents);
  return { ...withSavedSeed(flags, config), opponents, games };
}

async function playAgain({ out, err, flags }: Context<MeasureFlags>, match: Match): Promise<number> {
  await (flags.json ? playThrough(match) : printMatch(out, match));
  if (flags.json) out.json(match.record());
  if (flags.record !== undefined) {
    saveRecord(flags.record, match);
    err.line({ key: 'run.saved', params: { path: flags.record } });
  }
  return match.outcome?.aborted ? FAILED : 0;
}

/** Runs a job, or with `--number` one game of it, and gives the exit code. It fails if a plugin aborted any game. */
export async function measure<
  Result extends { readonly game: string; readonly seed: number; readonly mishaps: Mishaps },
>(context: Context<MeasureFlags>, measurement: Measurement<Result>): Promise<number> {
  const { out, err, flags } = context;
  const number = integerFlag('--number', flags.number, 0, 1e12);
  if (number === undefined && flags.record !== undefined) throw new InputError('cli.job.error.record');
  if (number !== undefined && (flags.seed ?? flags.resume) === undefined) throw new InputError('run.error.number-seed');
  if (number !== undefined) return playAgain(context, measurement.match(number));

  const start = performance.now();
  const note = (): Param => measurement.note?.() ?? { key: 'cli.job.deals' };
  const result = await withWorkers(context, (options) => measurement.run(options), note);
  if (flags.json) out.json({ ...result, seconds: (performance.now() - start) / 1000 });
  else measurement.print(result);
  const { csv } = flags;
  if (csv !== undefined) {
    const { writeCsv } = await import('./csv.js');
    attempt(err, () => writeCsv(csv, measurement.rows(result)));
  }
  await measurement.save?.(result);

  const { mishaps } = result;
  const faults: ReportedFault[] = [];
  for (const fault of mishaps.aborts) {
    faults.push({ ...fault, ...(await reproduce(err, result, measurement.match(fault.number), fault.number)) });
  }
  reportMishaps(err, mishaps, faults);
  if (mishaps.aborted) err.line({ key: 'cli.job.aborted', params: { count: mishaps.aborted } });
  return mishaps.aborted ? FAILED : 0;
}
