import type { Evidence } from './evidence.js';

/** Weights are stored to three decimals. */
const PRECISION = 1000;

/** A weight that earlier training has found is held this much more tightly than a guess. */
const EARLIER = 0.3;

/** Over the first `length` places. Four sums run side by side, which is several times as fast as one. */
function dot(a: Float64Array, b: Float64Array, length: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let at = 0;
  for (; at + 3 < length; at += 4) {
    first += (a[at] as number) * (b[at] as number);
    second += (a[at + 1] as number) * (b[at + 1] as number);
    third += (a[at + 2] as number) * (b[at + 2] as number);
    fourth += (a[at + 3] as number) * (b[at + 3] as number);
  }
  for (; at < length; at++) first += (a[at] as number) * (b[at] as number);
  return first + second + third + fourth;
}

/** Solves `matrix × x = vector` by Cholesky's method, given the lower triangle of a positive definite matrix. */
export function solveSymmetric(matrix: readonly Float64Array[], vector: readonly number[]): number[] {
  const lower: Float64Array[] = [];
  const x = [...vector];
  for (const [i, given] of matrix.entries()) {
    const row = (lower[i] = given.slice());
    for (let j = 0; j <= i; j++) {
      const above = lower[j] as Float64Array;
      const rest = (row[j] as number) - dot(row, above, j);
      row[j] = j < i ? rest / (above[j] as number) : Math.sqrt(rest);
      if (j < i) (x[i] as number) -= (row[j] as number) * (x[j] as number);
    }
    (x[i] as number) /= row[i] as number;
  }
  for (let i = x.length - 1; i >= 0; i--) {
    const row = lower[i] as Float64Array;
    (x[i] as number) /= row[i] as number;
    for (let j = 0; j < i; j++) (x[j] as number) -= (row[j] as number) * (x[i] as number);
  }
  return x;
}

/** The weights that best fit the evidence, each held by its spread towards its `start` or 0, in order of name. */
export function fit(
  { names, spreads: guessed, pull, curvature }: Evidence,
  start: Readonly<Record<string, number>> = {},
): Record<string, number> {
  const spreads = guessed.map((spread, index) => (Object.hasOwn(start, names[index] as string) ? EARLIER : 1) * spread);
  const held = curvature.map((row, index) => {
    const spread = spreads[index] as number;
    return row.with(index, (row[index] as number) + 1 / (spread * spread));
  });
  const drawn = pull.map((value, index) => {
    const spread = spreads[index] as number;
    return value + (start[names[index] as string] ?? 0) / (spread * spread);
  });
  const terms = solveSymmetric(held, drawn).map(
    (term, index) => [names[index] as string, Math.round(term * PRECISION) / PRECISION] as const,
  );
  const all = Object.entries({ ...start, ...Object.fromEntries(terms) });
  return Object.fromEntries(all.filter(([, term]) => term !== 0).sort(([a], [b]) => (a < b ? -1 : 1)));
}
