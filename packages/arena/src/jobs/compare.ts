import type { Registry } from '@peachgarden/engine';
import type { Batch, Task } from '../batches/job.js';
import { playOut } from '../batches/play-out.js';
import type { Dealer } from '../batches/play-out.js';
import { runJob } from '../batches/run-job.js';
import type { RunOptions } from '../batches/run-job.js';
import { badJob } from '../errors.js';
import { eloOf, scoresIn } from '../statistics/elo.js';
import { rescale } from '../statistics/estimate.js';
import type { Estimate } from '../statistics/estimate.js';
import { logLikelihoodRatio, stoppingBounds, verdictOn } from '../statistics/sprt.js';
import type { Hypotheses, Verdict } from '../statistics/sprt.js';
import { checkCount } from './match-spec.js';
import { addMishaps, noMishaps } from './mishaps.js';
import type { ArenaConfig } from './match-spec.js';
import type { Mishaps } from './mishaps.js';
import { Pairing, meanScore, settleMeeting } from './pairing.js';
import type { MeetingSpec, Results } from './pairing.js';
import { addSums } from './sums.js';

/** A sequential test. By default it is Elo 0 against 10, with both error rates at 0.05. */
export interface CompareConfig extends ArenaConfig, Partial<Hypotheses> {
  /** The new opponent, then the old one. */
  readonly opponents: readonly string[];
  /** The most games to play, rounded up to an even number; 40,000 by default. */
  readonly games?: number;
}

/** What a sequential test came to, from the new opponent's side. */
export interface CompareResult extends Results, Hypotheses {
  readonly game: string;
  readonly seed: number;
  readonly seats: number;
  readonly opponents: readonly string[];
  readonly verdict: 'better' | 'not-better' | 'undecided';
  readonly games: number;
  /** How many pairs of games had each score, from worst to best: five counts at two seats. */
  readonly pairs: readonly number[];
  /** As in a tournament's cross table. */
  readonly score: Estimate;
  /** The gain. A test that stops early tends to overstate it. */
  readonly elo: Estimate;
  /** The log-likelihood ratio, and the bounds at which the test stops. */
  readonly llr: number;
  readonly bounds: readonly [lower: number, upper: number];
  readonly mishaps: Mishaps;
}

interface Spec extends MeetingSpec {
  readonly deals: number;
  readonly hypotheses: Hypotheses;
}

/** Deals are reported one by one, since the test may stop at any of them. */
interface Pair {
  readonly results?: Results;
  readonly mishaps?: Mishaps;
}

interface Totals {
  deals: number;
  verdict: Verdict;
  readonly pairs: number[];
  readonly results: Results;
  readonly mishaps: Mishaps;
}

function* deal(pairing: Pairing, { from, to }: Batch): Dealer<Pair[]> {
  const pairs: Pair[] = [];
  for (let number = from; number < to; number++) {
    const mishaps = noMishaps();
    const results = yield* pairing.play(number, 2 * number, mishaps);
    pairs.push(mishaps.aborted || mishaps.forfeited ? { results, mishaps } : { results });
  }
  return pairs;
}

/** Plays both games on each of a batch of deals. */
export const compareTask: Task<Spec, Pair[]> = {
  id: 'compare',
  prepare(registry, spec) {
    const pairing = new Pairing(registry, spec, [0, 1]);
    return (batch) => playOut(deal(pairing, batch));
  },
};

function checkHypotheses({ elo0 = 0, elo1 = 10, alpha = 0.05, beta = 0.05 }: Partial<Hypotheses>): Hypotheses {
  const limits = [
    ['elo0', elo0, -1000, 1000],
    ['elo1', elo1, -1000, 1000],
    ['alpha', alpha, 0.0001, 0.4],
    ['beta', beta, 0.0001, 0.4],
  ] as const;
  for (const [name, value, min, max] of limits) {
    if (!(value >= min && value <= max)) throw badJob('error.option.number', { name, min, max, value: String(value) });
  }
  if (elo0 >= elo1) throw badJob('arena.error.bounds', { low: elo0, high: elo1 });
  return { elo0, elo1, alpha, beta };
}

function addPairs({ seats, hypotheses }: Spec, totals: Totals, pairs: readonly Pair[]): void {
  for (const { results, mishaps } of pairs) {
    if (totals.verdict !== 'undecided') return;
    totals.deals++;
    if (mishaps) addMishaps(totals.mishaps, mishaps);
    if (!results) continue;
    const bin = seats + results.wins - results.losses;
    addSums(totals.results, results);
    totals.pairs[bin] = (totals.pairs[bin] ?? 0) + 1;
    totals.verdict = verdictOn(totals.pairs, hypotheses);
  }
}

/** Plays pairs of games until it is clear whether the first opponent is better than the second. */
export async function compare(registry: Registry, config: CompareConfig, options?: RunOptions): Promise<CompareResult> {
  if (config.opponents.length !== 2) throw badJob('arena.error.two');
  const hypotheses = checkHypotheses(config);
  const deals = Math.ceil(checkCount('games', config.games ?? 40_000, 1) / 2);
  const spec = { ...settleMeeting(registry, config), deals, hypotheses };
  const { match, seats, opponents } = spec;
  const totals = await runJob<Spec, Pair[], Totals>(
    registry,
    {
      task: compareTask,
      spec,
      seed: match.seed,
      start: () => ({
        deals: 0,
        verdict: 'undecided',
        pairs: Array.from({ length: 2 * seats + 1 }, () => 0),
        results: { wins: 0, losses: 0, draws: 0 },
        mishaps: noMishaps(),
      }),
      size: (state) => (state.verdict === 'undecided' ? deals : state.deals),
      add: (state, pairs) => addPairs(spec, state, pairs),
    },
    options,
  );
  const { verdict, pairs, results, mishaps } = totals;
  const score = meanScore(scoresIn(pairs));
  return {
    ...{ game: match.game, seed: match.seed, seats, opponents, verdict, games: 2 * totals.deals },
    ...{ wins: results.wins, losses: results.losses, draws: results.draws, pairs, score, elo: rescale(score, eloOf) },
    ...{ llr: logLikelihoodRatio(pairs, hypotheses), bounds: stoppingBounds(hypotheses), ...hypotheses, mishaps },
  };
}
