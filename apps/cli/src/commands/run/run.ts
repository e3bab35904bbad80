import type { GamesResult } from '@peachgarden/arena';
import { noMishaps, noteMishap } from '@peachgarden/arena/mishaps';
import { HUMAN, InputError, Series } from '@peachgarden/engine';
import type { SeriesConfig, Starter } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { FAILED } from '../../frame/errors.js';
import { integerFlag, matchConfig } from '../../frame/match-flags.js';
import type { MatchFlags } from '../../frame/match-flags.js';
import { MAX_WORKERS } from '../../jobs/flags.js';
import type { JobFlags } from '../../jobs/flags.js';
import { printMatch } from '../../match/log.js';
import { reportMishaps, reproduce } from '../../match/mishaps.js';
import type { ReportedFault } from '../../match/mishaps.js';
import { playThrough } from '../../match/play-through.js';
import { Progress } from '../../terminal/progress.js';
import { RecordFiles } from './record-files.js';
import { summary } from './summary.js';

const MAX_GAMES = 1e12;
const MAX_RECORDS = 10_000;

/** The options of `run`. */
export interface RunFlags extends MatchFlags, JobFlags {
  readonly games?: string;
  readonly starter?: string;
  readonly record?: string;
  readonly number?: string;
}

/** Under the `loser` rule, who starts a game is known only after playing those before it. */
async function starterOf(series: Series, number: number): Promise<number | undefined> {
  if (series.starter !== 'loser') return undefined;
  for (let earlier = 0; earlier < number; earlier++) {
    const match = series.match(earlier, { first: series.first, record: false });
    await playThrough(match);
    series.score(match);
  }
  return series.first;
}

async function playOne(
  context: Context<RunFlags>,
  config: SeriesConfig,
  number: number,
  files?: RecordFiles,
): Promise<GamesResult> {
  const mishaps = noMishaps();
  const { registry, out, flags } = context;
  const series = new Series(registry, config);
  const match = series.match(number, { first: await starterOf(new Series(registry, config), number) });
  await (flags.json ? playThrough(match) : printMatch(out, match));
  series.score(match);
  noteMishap(mishaps, match, number, series.opponents);
  files?.save(match, 0);
  return { scoreboard: series.scoreboard, mishaps };
}

async function playRecorded({ err }: Context, series: Series, games: number, files: RecordFiles): Promise<GamesResult> {
  const mishaps = noMishaps();
  const progress = new Progress(err, games);
  for (let number = 0; number < games; number++) {
    const match = series.next();
    await playThrough(match);
    series.score(match);
    noteMishap(mishaps, match, number, series.opponents);
    progress.update(number);
    files.save(match, number);
  }
  progress.clear();
  return { scoreboard: series.scoreboard, mishaps };
}

function checkCall({ flags }: Context<RunFlags>, series: Series, games: number, number: number | undefined): void {
  if (series.opponents.includes(HUMAN)) throw new InputError('run.error.human', { game: series.game.id });
  if (number !== undefined && flags.seed === undefined) throw new InputError('run.error.number-seed');
  if (number !== undefined && flags.games && number >= games) {
    throw new InputError('run.error.number-range', { games, number });
  }
  integerFlag('--workers', flags.workers, 1, MAX_WORKERS);
  if (flags.record === undefined) return;
  if (number === undefined && (flags.resume ?? flags.queue)) throw new InputError('run.error.record-job');
  if (number === undefined && games > MAX_RECORDS) throw new InputError('run.error.records', { max: MAX_RECORDS });
}

/** Plays the games, prints the log or the scoreboard, and fails if a plugin aborted any. */
export async function main(context: Context<RunFlags>): Promise<number> {
  const { registry, out, err, flags } = context;
  const games = integerFlag('--games', flags.games, 1, MAX_GAMES) ?? 1;
  const number = integerFlag('--number', flags.number, 0, MAX_GAMES);
  const given = { ...(await matchConfig(context, ['eager'])), starter: flags.starter as Starter | undefined };
  const config = flags.resume ? (await import('../../jobs/resume.js')).withSavedSeed(flags, given) : given;
  const series = new Series(registry, config);
  checkCall(context, series, games, number);

  const single = games === 1 || number !== undefined;
  const files = flags.record === undefined ? undefined : new RecordFiles(flags.record, err);
  if (!single) files?.plan(registry, config, games);
  const start = process.hrtime.bigint();
  const { scoreboard, mishaps } = single
    ? await playOne(context, config, number ?? 0, files)
    : files === undefined
      ? await (await import('./batch.js')).playBatch(context, { ...config, games })
      : await playRecorded(context, series, games, files);
  const seconds = Number(process.hrtime.bigint() - start) / 1e9;
  files?.report();

  const job = { game: series.game.id, seed: series.seed };
  const faults: ReportedFault[] = [];
  for (const { first, ...fault } of mishaps.aborts) {
    const record = files?.saved.get(single ? 0 : fault.number);
    const proof = record ? { record } : await reproduce(err, job, series.match(fault.number, { first }), fault.number);
    faults.push({ ...fault, ...proof });
  }
  if (flags.json) out.json({ ...summary(series, scoreboard, seconds), forfeited: mishaps.forfeited, faults });
  else if (!single)
    (await import('./scoreboard.js')).printScoreboard(out, series, scoreboard, flags.resume ? undefined : seconds);
  reportMishaps(err, mishaps, faults);
  if (!scoreboard.aborted) return 0;
  if (!single) err.line({ key: 'run.fault.total', params: { count: scoreboard.aborted, games } });
  return FAILED;
}
