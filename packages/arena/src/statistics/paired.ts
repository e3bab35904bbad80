import { boundedMean, noMoments, observe } from './estimate.js';
import type { Mean, Moments } from './estimate.js';

/** With fewer pairs than this, the slope would be mostly noise, and the plain difference is used. */
const MIN_PAIRS = 20;

/** Pairs of games on one deal, one as dealt and one with a change for one seat. All its sums are whole numbers. */
export interface Pairs {
  /** In whether the seat won: -1, 0 or 1. */
  readonly difference: Moments;
  /** The seat's result as dealt, less the mean of all seats, times their number. */
  readonly luck: Moments;
  /** The sum of difference times luck. */
  products: number;
}

/** One game as dealt, as it concerns one seat. */
export interface Dealt {
  readonly won: number;
  readonly winners: number;
  readonly seats: number;
}

/** No pairs. */
export function noPairs(): Pairs {
  return { difference: noMoments(), luck: noMoments(), products: 0 };
}

/** Adds a pair. `won` is 1 if the seat won with the change. */
export function observePair(pairs: Pairs, dealt: Dealt, won: number): void {
  const [difference, luck] = [won - dealt.won, dealt.seats * dealt.won - dealt.winners];
  observe(pairs.difference, difference);
  observe(pairs.luck, luck);
  pairs.products += difference * luck;
}

/** How much of the result as dealt carries over to the changed game: 1 if all of it, and 0 if they are unrelated. */
export function carryOver({ difference, luck, products }: Pairs, seats: number): number {
  const spread = luck.count * luck.squares - luck.sum * luck.sum;
  if (luck.count < MIN_PAIRS || spread === 0) return 1;
  const slope = (seats * (luck.count * products - difference.sum * luck.sum)) / spread;
  return Math.min(1, Math.max(0, 1 + slope));
}

/**
 * The mean difference. Two games on one deal soon go their own ways, so subtracting one from the other adds most of its
 * luck. But the seats take turns, so that luck averages to 0, and what does not carry over is put back (a control variate).
 */
export function pairedMean(pairs: Pairs, seats: number): Mean {
  const { difference, luck, products } = pairs;
  const weight = (1 - carryOver(pairs, seats)) / seats;
  const sum = difference.sum + weight * luck.sum;
  const squares = difference.squares + 2 * weight * products + weight * weight * luck.squares;
  return boundedMean({ count: difference.count, sum, squares }, -1, 1, 0.5);
}
