import type { Cause } from '../abilities/activation.js';
import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { Aim } from '../table/use.js';

/** The phases of a turn, in order. */
export const PHASES = ['start', 'judge', 'draw', 'play', 'discard', 'end'] as const;

/** A phase of a turn. */
export type Phase = (typeof PHASES)[number];

/** A card as it is used or played, with the physical cards behind it: none, one or several. */
export interface Played {
  readonly card: Face;
  readonly cards: readonly Handle[];
}

/** One card that a seat is asked for. */
export interface Need {
  readonly seat: Seat;
  /** The trait that the card must have. */
  readonly trait: string;
  readonly mode: 'use' | 'play';
  /** Whom the card would be used on. */
  readonly target: Seat | undefined;
  /** Set by an ability that meets the need. The card then counts as the seat's own. */
  supplied: Played | undefined;
}

/** Fire and thunder spread through chains. */
export type Nature = 'normal' | 'fire' | 'thunder';

/** One instance of damage. */
export interface Damage {
  /** Absent if it has no source, or the source was dead when it began. */
  readonly from: Seat | undefined;
  readonly to: Seat;
  amount: number;
  nature: Nature;
  /** The card that caused it, if one did. */
  readonly card: Face | undefined;
  /** The physical cards behind `card`. */
  readonly cards: readonly Handle[];
  /** Dealt by the user's own card to the target that it is resolving on. */
  readonly direct: boolean;
  /** Passed along a chain. */
  readonly chain: boolean;
  /** Passed on by the seat that was to take it. */
  readonly transferred: boolean;
  /** In `afterDealing`: the distance from its source to its victim, just before the HP fell. */
  distance: number;
  /** Set this to stop it. It then counts as never dealt. */
  prevented: boolean;
  /** @internal */
  readonly aim: Aim | undefined;
  /** @internal Another seat has taken it instead. */
  passedOn: boolean;
}

/** Damage that has fallen to 0 is prevented too: nothing is left for a later ability to add to. */
export function isPrevented({ prevented, amount }: Damage): boolean {
  return prevented || amount <= 0;
}

/** HP that a wounded seat is about to get back. */
export interface Recovery {
  /** The user of the card, or the owner of the ability. */
  readonly from: Seat | undefined;
  readonly to: Seat;
  amount: number;
  /** The card that caused it, if one did. */
  readonly card: Face | undefined;
}

/** A judgement in progress. */
export interface Judgement {
  readonly seat: Seat;
  /** The judgement card, face up on the table. */
  card: Handle;
  /** What that card is for the seat that is judging. */
  readonly face: Face;
  /** @internal The card or ability that it is made for. */
  readonly reason: Cause | undefined;
}

/** What left a seat in one move. */
export interface Loss {
  readonly seat: Seat;
  /** How many hand cards. */
  readonly hand: number;
  /** How many equipped cards. */
  readonly equipment: number;
  /** They included all of its hand, even if others came in the same move. */
  readonly emptied: boolean;
}

/** How a point duel ended. */
export interface PointDuel {
  /** Whether the seat that began it won. A tie is no win. */
  readonly won: boolean;
  readonly winner: Seat | undefined;
  /** The two cards, which have been discarded; none if a seat had no hand card. */
  readonly cards: readonly Handle[];
}
