import { emptyScoreboard, score } from '@peachgarden/engine';
import type { Registry, Scoreboard, Series, Starter } from '@peachgarden/engine';
import type { Batch, Task } from '../batches/job.js';
import { playOut } from '../batches/play-out.js';
import type { Dealer } from '../batches/play-out.js';
import { runJob } from '../batches/run-job.js';
import type { RunOptions } from '../batches/run-job.js';
import { checkCount, seriesOf, settle } from './match-spec.js';
import { addMishaps, noMishaps, noteMishap } from './mishaps.js';
import type { ArenaConfig, MatchSpec } from './match-spec.js';
import type { Mishaps } from './mishaps.js';
import { addSums } from './sums.js';

/** A series between opponents. */
export interface GamesConfig extends ArenaConfig {
  /** One per seat, or one for every seat. */
  readonly opponents: readonly string[];
  readonly games: number;
  /** `alternate` by default. Under `loser` each game needs the one before, so all run on the calling thread. */
  readonly starter?: Starter;
}

/** What a series came to. The scoreboard is the one that `Series.play` gives. */
export interface GamesResult {
  readonly scoreboard: Scoreboard;
  readonly mishaps: Mishaps;
}

interface Spec extends Required<Pick<GamesConfig, 'opponents' | 'games' | 'starter'>> {
  readonly match: MatchSpec;
}

interface Totals extends GamesResult {
  /** The seat that starts the next game. */
  first: number;
}

function* deal(series: Series, { from, to, carry }: Batch): Dealer<Totals> {
  const { opponents } = series;
  const scoreboard = emptyScoreboard(opponents.length);
  const mishaps = noMishaps();
  let first = carry as number | undefined;
  for (let number = from; number < to; number++) {
    const match = series.match(number, { first, record: false });
    yield { match, number };
    score(scoreboard, match);
    noteMishap(mishaps, match, number, opponents);
    if (first !== undefined) first = series.starterAfter(match);
  }
  return { scoreboard, mishaps, first: first ?? 0 };
}

/** Plays a batch of a series. */
export const seriesTask: Task<Spec, Totals> = {
  id: 'series',
  prepare(registry, { match, opponents, starter }) {
    const series = seriesOf(registry, match, { opponents, starter });
    return (batch) => playOut(deal(series, batch));
  },
};

/** Plays many games of one series without records, on any workers. */
export async function playGames(registry: Registry, config: GamesConfig, options?: RunOptions): Promise<GamesResult> {
  const { spec: match, opponents } = settle(registry, config, [config.opponents]);
  const games = checkCount('games', config.games, 1);
  const empty = seriesOf(registry, match, { opponents, starter: config.starter });
  const { starter } = empty;
  const { scoreboard, mishaps } = await runJob<Spec, Totals, Totals>(
    registry,
    {
      task: seriesTask,
      spec: { match, opponents, games, starter },
      seed: match.seed,
      start: () => ({ scoreboard: empty.scoreboard, mishaps: noMishaps(), first: 0 }),
      size: () => games,
      add(totals, result) {
        addSums(totals.scoreboard, result.scoreboard);
        addMishaps(totals.mishaps, result.mishaps);
        totals.first = result.first;
      },
      ...(starter === 'loser' && { carry: (totals: Totals) => totals.first }),
    },
    options,
  );
  return { scoreboard, mishaps };
}
