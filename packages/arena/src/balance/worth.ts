import { boundedMean, estimate, plainMean, rescale, winRate } from '../statistics/estimate.js';
import type { Estimate, Mean } from '../statistics/estimate.js';
import { zScore } from '../statistics/normal.js';
import { carryOver, pairedMean } from '../statistics/paired.js';
import { WHOLE } from './measure.js';
import type { CardSums, ShareSums, TableSums } from './measure.js';
import { rangeOf } from './range.js';
import type { Range, Ranges } from './range.js';
import type { BalanceSpec } from './schedule.js';

/** With fewer samples than this, nothing is said either way. */
const MIN_SAMPLES = 20;
/** An interval that reaches further than this each way is too wide to call a card ordinary. */
const MAX_MARGIN = 0.15;
/** The bounds of a change in a chance. */
export const CHANGE: [number, number] = [-1, 1];

/** Whether a difference is beyond chance, allowing for how many were looked at together. */
export type Effect = 'helps' | 'hurts' | 'unclear';

/**
 * Where a card on trial stands against the range of the other cards.
 * `above` and `below` flag it: its interval lies wholly outside. `unclear` means too few games to tell.
 */
export type Placing = 'above' | 'below' | 'within' | 'unclear';

/** What one more card in a seat's opening hand is worth. */
export interface CardWorth {
  readonly id: string;
  readonly onTrial: boolean;
  /** 1 for the card that is worth most. */
  readonly rank: number;
  /** The deals that were played with and without it. */
  readonly deals: number;
  /** The change in that seat's chance to win, as a fraction. */
  readonly change: Estimate;
  readonly effect: Effect;
  /** The share of games in which the seat used that very card, as itself, before losing it. */
  readonly used: number;
  /** The change in the length of the game. */
  readonly turns: Estimate;
  /** For a card on trial. */
  readonly placing?: Placing;
  readonly flagged: boolean;
}

/** How a seat, a role or a general fared in the games as dealt. */
export interface Worth {
  readonly id: string;
  /** The deals that it was in. */
  readonly deals: number;
  readonly winRate: Estimate;
  /** What it is held against: the mean of all seats, or for a general the win rate of the roles that it had. */
  readonly par: number;
  readonly effect: Effect;
}

/** Whether an interval lies wholly on one side of a par. */
export function effectOf({ low, high }: Estimate, par: number, samples: number): Effect {
  return samples < MIN_SAMPLES ? 'unclear' : low > par ? 'helps' : high < par ? 'hurts' : 'unclear';
}

/** Where a figure stands against a range, when `count` such questions are asked at once. */
export function placingOf(mean: Mean, samples: number, ranges: Ranges | null, count: number): Placing {
  if (!ranges || samples < MIN_SAMPLES) return 'unclear';
  const { likely, wide } = ranges;
  const { value, low, high } = estimate(mean, CHANGE, count);
  if (low > wide.high) return 'above';
  if (high < wide.low) return 'below';
  // Doubt about the other cards is a reason not to flag this one, but no reason to clear it.
  if (low > likely.high || high < likely.low) return 'unclear';
  return value >= wide.low && value <= wide.high && zScore() * mean.error <= MAX_MARGIN ? 'within' : 'unclear';
}

/** Every card's worth, best first, and the range that those on trial are held against. */
export function cardWorths(
  { cards, seats }: Pick<BalanceSpec, 'cards' | 'seats'>,
  sums: readonly CardSums[],
): { cards: CardWorth[]; range: Range | null } {
  const measured = cards.map(({ id, onTrial, every }, index) => {
    const counts = sums[index] as CardSums;
    return { id, onTrial, counts, group: index % every, mean: pairedMean(counts.wins, seats) };
  });
  const others = measured.filter(({ onTrial, counts }) => !onTrial && counts.turns.count);
  const tried = cards.filter(({ onTrial }) => onTrial).length;
  const groups = [...new Set(others.map(({ group }) => group))];
  const carried = others.reduce((sum, { counts }) => sum + carryOver(counts.wins, seats), 0) / others.length;
  const ranges = rangeOf(
    groups.map((each) => others.filter(({ group }) => group === each).map(({ mean }) => mean)),
    carried / (1 + carried),
  );
  const worths = measured
    .sort((a, b) => b.mean.value - a.mean.value)
    .map(({ id, onTrial, counts, mean }, index): CardWorth => {
      const deals = counts.turns.count;
      const placing = onTrial ? placingOf(mean, deals, ranges, tried) : undefined;
      return {
        id,
        onTrial,
        rank: index + 1,
        deals,
        change: estimate(mean, CHANGE),
        effect: effectOf(estimate(mean, CHANGE, cards.length), 0, deals),
        used: deals ? counts.used / deals : 0,
        turns: estimate(plainMean(counts.turns)),
        ...(placing && { placing }),
        flagged: placing === 'above' || placing === 'below',
      };
    });
  return { cards: worths, range: ranges?.wide ?? null };
}

/** Whether a card on trial is closely measured and still not placed, so that it seems to lie outside the range. */
export function nearlyFlagged({ cards, range }: ReturnType<typeof cardWorths>): boolean {
  return cards.some(
    ({ placing, deals, change: { low, high } }) =>
      placing === 'unclear' && range && deals >= MIN_SAMPLES && high - low <= 2 * MAX_MARGIN,
  );
}

function shareWorths(counts: Record<string, ShareSums>, parOf: (sums: ShareSums) => number): Worth[] {
  const entries = Object.entries(counts).sort(([a], [b]) => (a < b ? -1 : 1));
  // With only one, there is nothing to hold it against.
  return (entries.length > 1 ? entries : [])
    .map(([id, sums]): Worth => {
      const rate = (count: number): Estimate =>
        rescale(
          estimate(boundedMean(sums.share, 0, WHOLE, zScore(count) ** 2 / 2), [0, WHOLE], count),
          (parts) => parts / WHOLE,
        );
      const [deals, par] = [sums.share.count, parOf(sums)];
      return { id, deals, winRate: rate(1), par, effect: effectOf(rate(entries.length), par, deals) };
    })
    .sort((a, b) => b.winRate.value - b.par - (a.winRate.value - a.par));
}

const meanOfSeats = ({ wins, turns }: TableSums): number =>
  wins.reduce((sum, won) => sum + won, 0) / (wins.length * turns.count || 1);

/** Gives the win rate of the roles in which something was held. */
export function parOfRoles(table: TableSums): (sums: ShareSums) => number {
  const [{ roles }, par] = [table, meanOfSeats(table)];
  const roleRate = (role: string): number => (roles[role] ? plainMean(roles[role].share).value / WHOLE : par);
  return (sums: ShareSums): number => {
    const held = Object.entries(sums.roles).sort(([a], [b]) => (a < b ? -1 : 1));
    const seats = held.reduce((sum, [, count]) => sum + count, 0);
    return seats ? held.reduce((sum, [role, count]) => sum + count * roleRate(role), 0) / seats : par;
  };
}

/** The worth of each seat, role and general. Roles and generals come best first. */
export function tableWorths(table: TableSums): Record<'seats' | 'roles' | 'generals', Worth[]> {
  const { wins, turns, roles, generals } = table;
  const [deals, par] = [turns.count, meanOfSeats(table)];
  return {
    seats: wins.map((won, seat) => ({
      id: String(seat),
      deals,
      winRate: winRate(won, deals),
      par,
      effect: effectOf(winRate(won, deals, wins.length), par, deals),
    })),
    roles: shareWorths(roles, () => par),
    generals: shareWorths(generals, parOfRoles(table)),
  };
}
