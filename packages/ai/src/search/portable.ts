// Math.exp and Math.log differ between JavaScript engines in their last bits, which is enough to change a choice.
// These use only the operations that IEEE 754 defines exactly, and agree with the true values to about 1e-12.

/** e to the power of `x`. */
export function exp(x: number): number {
  if (x < -700) return 0;
  if (x > 700) return Infinity;
  let halvings = 0;
  for (; x > 0.5 || x < -0.5; x /= 2) halvings++;
  let value = 1;
  for (let term = 13; term > 0; term--) value = 1 + (value * x) / term;
  for (; halvings > 0; halvings--) value *= value;
  return value;
}

/** The natural logarithm of a finite number above 0. */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  let twos = 0;
  for (; x > 1.5; x /= 2) twos++;
  for (; x < 0.75; x *= 2) twos--;
  const ratio = (x - 1) / (x + 1);
  let sum = 0;
  for (let odd = 21; odd > 0; odd -= 2) sum = 1 / odd + sum * ratio * ratio;
  return twos * Math.LN2 + 2 * ratio * sum;
}
