import type { Mean, Moments } from './estimate.js';

/** A few deals may all go alike by luck, so their spread is taken as if this many more had been tosses of coins. */
const DOUBT = 3;

/**
 * The mean for one game, from the sums of rounds of `games` games each. The games of a round share a deal and so
 * their luck, which makes the round the sample.
 */
export function meanOfRounds({ count, sum, squares }: Moments, games: number): Mean {
  if (!count) return { value: 0, centre: 0, error: 1 };
  const variance = (squares - (sum * sum) / count + (DOUBT * games) / 4) / (count - 1 + DOUBT / 2);
  const value = sum / count / games;
  return { value, centre: value, error: Math.sqrt(variance / count) / games };
}

/** One mean less another that was measured apart from it. */
export function less(one: Mean, other: Mean): Mean {
  return {
    value: one.value - other.value,
    centre: one.centre - other.centre,
    error: Math.hypot(one.error, other.error),
  };
}
