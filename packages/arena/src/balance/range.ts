import type { Mean } from '../statistics/estimate.js';

/** With no more cards than this, their spread cannot be told from luck, and each keeps its own figure. */
const FEW_CARDS = 8;
/** A card this many standard errors from the mean really stands out, and keeps its own figure too. */
const BEYOND_LUCK = 4;

/** From the least to the greatest true worth among the cards that are not on trial, as far as the games show it. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

const average = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The best of thirty noisy figures is mostly luck, and would hide any card behind it. So each figure is drawn toward
 * the mean by the share of the spread that luck explains (empirical Bayes). The `shared` part of a figure's luck comes
 * from the deals, which its whole group has, and the rest is its own. The true spread is itself an estimate, and is taken
 * a standard error high. With many games, nothing moves.
 */
function withoutLuck(groups: readonly (readonly Mean[])[], shared: number): Pick<Mean, 'value' | 'error'>[] {
  const all = groups.flat();
  const meanOf = (means: readonly Mean[]): number => average(means.map(({ value }) => value));
  const centre = meanOf(all);
  const freedom = all.length - groups.length;
  const squares = groups.flatMap((group) => group.map(({ value }) => (value - meanOf(group)) ** 2));
  const seen = (average(squares) * all.length) / freedom;
  const variance = average(all.map(({ error }) => error ** 2));
  const luck = variance * (1 - shared);
  const spread = Math.max(0, seen - luck) + Math.max(seen, luck) * Math.sqrt(2 / freedom);
  const kept = spread / (spread + luck);
  return groups.flatMap((group) => {
    const [size, middle] = [group.length, meanOf(group)];
    const groupLuck = variance * shared + luck / size;
    const groupKept = spread / (spread + size * groupLuck);
    // A figure that was drawn in rests on the cards being alike, so it gets twice the room.
    const error = 2 * Math.sqrt(kept * luck * (1 - 1 / size) + groupKept * groupLuck);
    return group.map((mean) =>
      Math.abs(mean.value - centre) > BEYOND_LUCK * Math.sqrt(variance)
        ? mean
        : { value: centre + groupKept * (middle - centre) + kept * (mean.value - middle), error },
    );
  });
}

/** The best guess at a range, and the same with room for its errors, so that a copy of the best card is not flagged. */
export interface Ranges {
  readonly likely: Range;
  readonly wide: Range;
}

/** The range of some cards' worth, given in groups that were tried on the same deals and so have a `shared` part of their luck. */
export function rangeOf(groups: readonly (readonly Mean[])[], shared: number): Ranges | null {
  const all = groups.flat();
  if (!all.length) return null;
  const cards = all.length > FEW_CARDS ? withoutLuck(groups, shared) : all;
  const ends = (room: number): Range => ({
    low: Math.max(-1, Math.min(...cards.map(({ value, error }) => value - room * error))),
    high: Math.min(1, Math.max(...cards.map(({ value, error }) => value + room * error))),
  });
  return { likely: ends(0), wide: ends(1) };
}
