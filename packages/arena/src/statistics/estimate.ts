import { zScore } from './normal.js';

/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The sums of a sample. Whole numbers add up the same in any order. */
export interface Moments {
  count: number;
  sum: number;
  squares: number;
}

/** A sample's mean, and the centre and standard error of the interval around it. */
export interface Mean {
  readonly value: number;
  readonly centre: number;
  readonly error: number;
}

/** An empty sample. */
export function noMoments(): Moments {
  return { count: 0, sum: 0, squares: 0 };
}

/** Adds a value to a sample, `weight` times. */
export function observe(moments: Moments, value: number, weight = 1): Moments {
  moments.count += weight;
  moments.sum += weight * value;
  moments.squares += weight * value * value;
  return moments;
}

/** The plain mean, with the usual normal interval. */
export function plainMean({ count, sum, squares }: Moments): Mean {
  const value = count ? sum / count : 0;
  return { value, centre: value, error: count ? Math.sqrt(Math.max(0, squares / count - value * value) / count) : 0 };
}

/**
 * The mean of values that lie between `least` and `most`. A small or one-sided sample would make the plain interval
 * too short, even a single point, so the interval is taken as if `weight` more values had fallen on each end.
 */
export function boundedMean(moments: Moments, least: number, most: number, weight: number): Mean {
  const padded = plainMean(observe(observe({ ...moments }, least, weight), most, weight));
  return { ...padded, value: moments.count ? moments.sum / moments.count : padded.value };
}

/** The interval around a mean, within bounds. For `count` above 1, that many such intervals all hold 95% of the time. */
export function estimate({ value, centre, error }: Mean, [least, most] = [-Infinity, Infinity], count = 1): Estimate {
  const margin = zScore(count) * error;
  return {
    value,
    low: Math.max(least, Math.min(value, centre - margin)),
    high: Math.min(most, Math.max(value, centre + margin)),
  };
}

/** A share of wins in independent games, with Agresti and Coull's interval. */
export function winRate(wins: number, games: number, count = 1): Estimate {
  return estimate(boundedMean({ count: games, sum: wins, squares: wins }, 0, 1, zScore(count) ** 2 / 2), [0, 1], count);
}

/** An estimate on another scale. `convert` must not decrease. */
export function rescale({ value, low, high }: Estimate, convert: (value: number) => number): Estimate {
  return { value: convert(value), low: convert(low), high: convert(high) };
}
