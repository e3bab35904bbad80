import { countBits } from '../board.js';

// A set of cells is 49 bits: seven for each column, from the bottom up, of which the last stays empty so that no line
// wraps round. Bitwise operators reach only 32 bits, so columns 1 to 4 are a low word and columns 5 to 7 a high one.

/** The bits of one column, the empty one included. */
export const COLUMN_BITS = 7;
/** The bits of the low word. */
export const LOW_BITS = 28;
/** The steps between neighbours: up, falling diagonal, across, rising diagonal. */
export const STEPS = [1, 6, 7, 8] as const;

const LOW_CELLS = 0b0111111_0111111_0111111_0111111;
const HIGH_CELLS = LOW_CELLS >>> COLUMN_BITS;

/** The low word of a set moved down by some bits. Callers mask off what spills above it. */
function down(low: number, high: number, bits: number): number {
  return (low >>> bits) | (high << (LOW_BITS - bits));
}

function hasFourBy(low: number, high: number, step: number): boolean {
  const pairsLow = low & down(low, high, step);
  const pairsHigh = high & (high >>> step);
  return ((pairsLow & down(pairsLow, pairsHigh, 2 * step)) | (pairsHigh & (pairsHigh >>> (2 * step)))) !== 0;
}

/** Whether a set holds four in a line. */
export function hasFour(low: number, high: number): boolean {
  return hasFourBy(low, high, 1) || hasFourBy(low, high, 6) || hasFourBy(low, high, 7) || hasFourBy(low, high, 8);
}

/** The worth of the lines that start in one word. `next` is the word above it, and `free` is all but the rival's. */
function linesFrom(own: number, ownNext: number, free: number, freeNext: number, step: number): number {
  const open = free & down(free, freeNext, step) & down(free, freeNext, 2 * step) & down(free, freeNext, 3 * step);
  const second = down(own, ownNext, step);
  const third = down(own, ownNext, 2 * step);
  const fourth = down(own, ownNext, 3 * step);
  const one = own | second | third | fourth;
  const two = (own & second) | (third & fourth) | ((own | second) & (third | fourth));
  const three = (own & second & (third | fourth)) | (third & fourth & (own | second));
  // An upright three is always blocked at once, so it is no lasting threat.
  return countBits(open & one) + 3 * countBits(open & two) + (step === 1 ? 0 : 12 * countBits(open & three));
}

/** The worth of all the lines that a side can still complete, counting fuller lines for more. */
export function prospects(low: number, high: number, rivalLow: number, rivalHigh: number): number {
  const freeLow = LOW_CELLS & ~rivalLow;
  const freeHigh = HIGH_CELLS & ~rivalHigh;
  let worth = 0;
  for (const step of STEPS)
    worth += linesFrom(low, high, freeLow, freeHigh, step) + linesFrom(high, 0, freeHigh, 0, step);
  return worth;
}

/** Whether a set holds a cell. */
export function holds(low: number, high: number, cell: number): boolean {
  if (cell < 0 || cell >= 2 * LOW_BITS) return false;
  return ((cell < LOW_BITS ? low >>> cell : high >>> (cell - LOW_BITS)) & 1) === 1;
}
