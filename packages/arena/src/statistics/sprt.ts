import { scoreOf } from './elo.js';
import type { Histogram } from './elo.js';

/** Stands for a score that has not been seen, so that a hypothesis can still put weight on it. */
const UNSEEN = 1e-3;

/** What a sequential test decides between, and how often it may be wrong. */
export interface Hypotheses {
  /** At this Elo gain or less, the answer should be "not better". */
  readonly elo0: number;
  /** At this Elo gain or more, the answer should be "better". */
  readonly elo1: number;
  /** The chance of "better" at `elo0`. */
  readonly alpha: number;
  /** The chance of "not better" at `elo1`. */
  readonly beta: number;
}

/**
 * The log-likelihood of the counts under the likeliest distribution with a given mean, less a constant. That
 * distribution is the observed one with each score's share divided by 1 + tilt × (score − mean).
 */
function logLikelihood(counts: Histogram, mean: number): number {
  const gaps = counts.map((_, index) => index / (counts.length - 1) - mean);
  let [low, high] = [-1 / (1 - mean), 1 / mean];
  let tilt = 0;
  for (let step = 0; step < 50; step++) {
    let drift = 0;
    for (let index = 0; index < gaps.length; index++) {
      const gap = gaps[index] as number;
      drift += ((counts[index] as number) * gap) / (1 + tilt * gap);
    }
    if (drift > 0) low = tilt;
    else high = tilt;
    tilt = (low + high) / 2;
  }
  return -counts.reduce((sum, count, index) => sum + count * Math.log1p(tilt * (gaps[index] as number)), 0);
}

/** The generalised log-likelihood ratio of `elo1` to `elo0`. It needs no variance, so a sample of equal scores is fine. */
export function logLikelihoodRatio(histogram: Histogram, { elo0, elo1 }: Pick<Hypotheses, 'elo0' | 'elo1'>): number {
  const counts = histogram.map((count) => count || UNSEEN);
  return logLikelihood(counts, scoreOf(elo1)) - logLikelihood(counts, scoreOf(elo0));
}

/** Wald's bounds: the test stops when the ratio leaves them. */
export function stoppingBounds({ alpha, beta }: Hypotheses): [lower: number, upper: number] {
  return [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
}

/** What a sequential test says. */
export type Verdict = 'better' | 'not-better' | 'undecided';

/** The verdict on the scores so far. */
export function verdictOn(histogram: Histogram, hypotheses: Hypotheses): Verdict {
  const ratio = logLikelihoodRatio(histogram, hypotheses);
  const [lower, upper] = stoppingBounds(hypotheses);
  return ratio >= upper ? 'better' : ratio <= lower ? 'not-better' : 'undecided';
}
