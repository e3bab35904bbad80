import { noMoments, observe } from './estimate.js';
import type { Moments } from './estimate.js';

/** A perfect score has no finite rating, so scores are held this far from 0 and 1: within 1,600 Elo. */
const EDGE = 1e-4;

/** Counts of evenly spaced scores from 0 to 1: `[losses, draws, wins]` for single games, five counts for pairs. */
export type Histogram = readonly number[];

/** The logistic Elo difference that gives a mean score. */
export function eloOf(score: number): number {
  const held = Math.min(1 - EDGE, Math.max(EDGE, score));
  return 400 * Math.log10(held / (1 - held));
}

/** The mean score that an Elo difference gives. */
export function scoreOf(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

/** The scores of a histogram as a sample. */
export function scoresIn(histogram: Histogram): Moments {
  return histogram.reduce(
    (moments, count, index) => observe(moments, index / (histogram.length - 1), count),
    noMoments(),
  );
}
