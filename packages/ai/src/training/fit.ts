import type { Evidence } from './evidence.js';

/** Weights are stored to four decimals. */
const PRECISION = 10_000;

/** Solves `matrix × x = vector` by Cholesky's method, given the lower triangle of a positive definite matrix. */
export function solveSymmetric(matrix: readonly Float64Array[], vector: readonly number[]): number[] {
  const lower: Float64Array[] = [];
  const x = [...vector];
  for (const [i, given] of matrix.entries()) {
    const row = (lower[i] = given.slice());
    for (let j = 0; j <= i; j++) {
      const above = lower[j] as Float64Array;
      let rest = row[j] as number;
      for (let k = 0; k < j; k++) rest -= (row[k] as number) * (above[k] as number);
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

/** The weights that best fit the evidence, each held towards 0 by its spread, in order of name. */
export function fit({ names, spreads, pull, curvature }: Evidence): Record<string, number> {
  const held = curvature.map((row, index) => {
    const spread = spreads[index] as number;
    return row.with(index, (row[index] as number) + 1 / (spread * spread));
  });
  const terms = solveSymmetric(held, pull).map(
    (term, index) => [names[index] as string, Math.round(term * PRECISION) / PRECISION] as const,
  );
  return Object.fromEntries(terms.filter(([, term]) => term !== 0).sort(([a], [b]) => (a < b ? -1 : 1)));
}
