import { Matrix, inverse } from 'ml-matrix';
import { estimate } from './estimate.js';
import type { Estimate } from './estimate.js';

const ELO_PER_LOGIT = 400 / Math.LN10;

/** Sums over deals of each opponent's total lead over all the others on that deal. */
export interface LeadSums {
  deals: number;
  readonly totals: number[];
  /** Of the product of two opponents' totals. */
  readonly products: number[][];
}

/** Sums with no deals in them. */
export function noLeads(opponents: number): LeadSums {
  const zeros = (): number[] => Array.from({ length: opponents }, () => 0);
  return { deals: 0, totals: zeros(), products: zeros().map(zeros) };
}

/** Adds one deal. */
export function addLeads(sums: LeadSums, totals: readonly number[]): void {
  sums.deals++;
  totals.forEach((total, one) => {
    const products = sums.products[one] as number[];
    sums.totals[one] = (sums.totals[one] as number) + total;
    totals.forEach((other, index) => (products[index] = (products[index] as number) + total * other));
  });
}

/** Each opponent's expected score above even, summed over the others, and how ratings must move to change that. */
function expectation(ratings: Matrix): { readonly scores: Matrix; readonly response: Matrix } {
  const size = ratings.rows;
  const scores = Matrix.zeros(size, 1);
  // Adding the same to every entry pins the mean rating, without which the slopes have no inverse.
  const slopes = Matrix.ones(size, size);
  for (let one = 0; one < size; one++) {
    for (let other = 0; other < size; other++) {
      if (one === other) continue;
      const score = 1 / (1 + Math.exp(ratings.get(other, 0) - ratings.get(one, 0)));
      scores.set(one, 0, scores.get(one, 0) + score - 0.5);
      slopes.set(one, one, slopes.get(one, one) + score * (1 - score));
      slopes.set(one, other, 1 - score * (1 - score));
    }
  }
  return { scores, response: inverse(slopes) };
}

/**
 * Bradley-Terry ratings in Elo, with a mean of 0, for a round robin in which a lead of `maxLead` is a perfect score.
 * All the games on one deal are one sample. Every pair gets one more deal, half won by each side, which keeps the
 * rating of an opponent that never lost finite, and its interval open.
 */
export function ratingsFrom({ deals, totals, products }: LeadSums, maxLead: number): Estimate[] {
  const size = totals.length;
  const count = deals + 1;
  const scale = 2 * maxLead;
  const observed = Matrix.columnVector(totals).div(scale * count);
  const padding = Matrix.eye(size).mul(size).sub(1).div(4);
  const spread = new Matrix(products)
    .div(scale * scale)
    .add(padding)
    .div(count)
    .sub(observed.mmul(observed.transpose()));

  const ratings = Matrix.zeros(size, 1);
  for (let round = 0, longest = 1; round < 200 && longest > 1e-10; round++) {
    const { scores, response } = expectation(ratings);
    const step = response.mmul(Matrix.sub(observed, scores));
    longest = Matrix.abs(step).max();
    ratings.add(step.div(Math.max(1, longest)));
  }
  const { response } = expectation(ratings);
  const variances = response.mmul(spread).mmul(response).diag();
  return variances.map((variance, index) => {
    const value = ratings.get(index, 0) * ELO_PER_LOGIT;
    return estimate({ value, centre: value, error: Math.sqrt(Math.max(0, variance) / count) * ELO_PER_LOGIT });
  });
}
