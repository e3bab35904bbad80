const { STRENGTH_DEALS, STRENGTH_SHARE, STRENGTH_HERO } = process.env;
const QUICK = 0.02;

/** Who is measured in the rows of sides, modes and generals. */
export const HERO = STRENGTH_HERO ?? 'hard';

/** How many deals a row plays: `STRENGTH_DEALS` of them, or the `STRENGTH_SHARE` of its full number. */
export function sample(full: number, quick: boolean): number {
  return Number(STRENGTH_DEALS) || Math.max(2, Math.round(full * (quick ? QUICK : Number(STRENGTH_SHARE) || 1)));
}

export const count = (number: number): string => number.toLocaleString('en');
