import type { Position } from '@peachgarden/engine';
import type { Model, Shift } from '../learned/model.js';
import type { Belief } from '../roles/belief.js';

/** A seat counts as a friend when it is at least this likely to be one. */
const LIKELY = 0.6;
/** A role this likely is as good as shown. */
const CERTAIN = 0.95;

/**
 * What striking a friend costs beyond the wound, in that friend's HP. The evaluation knows every role, but the table
 * goes by deeds, and would take the seat for its friend's enemy.
 */
const DISTRUST = 1.5;

/** What a seat makes of the others, where roles are hidden. */
export interface Company {
  /** Those that are likely to be on its side. */
  readonly friends: readonly number[];
  /** The rest of those whose role it is not sure of. */
  readonly strangers: readonly number[];
}

/** For a table with no hidden roles. */
export const OPEN_COMPANY: Company = { friends: [], strangers: [] };

/** Sorts the other seats by what one seat believes of their roles. */
export function companyOf(model: Model, belief: Belief, seat: number): Company {
  const roles = belief.at(0);
  const { side } = model.role(roles[seat] as string);
  const friends: number[] = [];
  const strangers: number[] = [];
  for (const other of roles.keys()) {
    if (other === seat) continue;
    const chances = Object.entries(belief.chances(other));
    const friendly = chances.reduce((sum, [role, chance]) => (model.role(role).side === side ? sum + chance : sum), 0);
    if (friendly >= LIKELY) friends.push(other);
    else if (chances.every(([, chance]) => chance < CERTAIN)) strangers.push(other);
  }
  return { friends, strangers };
}

/** What is held against a play for each friend that it wounds in any trial, since a blow is seen even when it misses. */
export function distrust(
  model: Model,
  friends: readonly number[],
  trials: readonly { readonly before: Position; readonly after: Position }[],
): Shift[] {
  const health = (position: Position, seat: number): number => model.glance(position).healths[seat] as number;
  return friends
    .filter((seat) => trials.some(({ before, after }) => health(after, seat) < health(before, seat)))
    .map((seat) => ({ seat, amount: -DISTRUST }));
}
