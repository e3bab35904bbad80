const density = (z: number): number => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);

/** The chance that a standard normal variable lies between 0 and `z`, by a series whose terms are all positive. */
function massUpTo(z: number): number {
  let sum = 0;
  for (let term = z, odd = 3; sum + term !== sum; term *= (z * z) / odd, odd += 2) sum += term;
  return sum * density(z);
}

const known = new Map<number, number>();

/** How many standard errors each way give intervals that all hold at once 95% of the time, for `count` of them. */
export function zScore(count = 1): number {
  let z = known.get(count);
  if (z !== undefined) return z;
  z = 0;
  // The mass is concave, so Newton's method climbs to the root from below.
  for (let step = 0; step < 60; step++) z += (0.5 - 0.025 / count - massUpTo(z)) / density(z);
  known.set(count, z);
  return z;
}
