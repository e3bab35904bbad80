import type { Pile } from '../define/mark.js';
import { NONE } from './face.js';
import type { Handle } from './face.js';
import type { Seat } from './seat.js';

/** A set of seats, one bit each. */
export type SeatMask = number;

/** Every seat, and onlookers too. */
export const EVERYONE: SeatMask = -1;

/** A place where cards lie. The top of the draw pile is the end of its list. */
export class Zone {
  cards: readonly Handle[] = NONE;
  /** Whether another table may hold the same list. An action touches few zones, so a fork copies each only then. */
  shared = true;
  /** A seat's hidden cards are kept in order of face, so that their order tells nothing. */
  readonly sorted: boolean;
  /** Whether its cards give their owner abilities. */
  grants = false;
  /** A trait that none of its cards has. Every hand is searched for an answer to every trick, and few have changed. */
  lacks = '';

  constructor(
    readonly name: string,
    readonly owner: Seat | undefined,
    public seenBy: SeatMask,
    readonly pile: Pile | undefined,
  ) {
    this.sorted = owner !== undefined && seenBy !== EVERYONE;
  }

  /** Its cards, as a list that may be changed. */
  edit(): Handle[] {
    if (this.shared) {
      this.cards = this.cards.slice();
      this.shared = false;
    }
    return this.cards as Handle[];
  }
}
