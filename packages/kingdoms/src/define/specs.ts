import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { Pile } from './mark.js';

/** How many to pick: exactly `count`, or from `min` to `max`. One, if none of these is given. */
export interface Amount {
  readonly count?: number;
  readonly min?: number;
  /** `Infinity` for any number. */
  readonly max?: number;
}

/** A set of the chooser's own cards. */
export interface CardSpec<Context = unknown> extends Omit<Amount, 'count'> {
  /** Exactly this many. A function is asked each time, and may use public facts only. */
  readonly count?: number | ((context: Context) => number);
  /** The hand (the default), hand and equipment (`any`), only the equipment, or one of the chooser's piles. */
  readonly from?: 'hand' | 'any' | 'equipment' | Pile;
  /** Whether a card may join those chosen so far. */
  readonly filter?: (card: Face, context: Context, chosen: readonly Face[]) => boolean;
}

/** A list of different living seats. */
export interface SeatSpec<Context = unknown> extends Amount {
  /** The chooser may be one of them. */
  readonly orSelf?: boolean;
  /** The chooser's attack range, or a distance. */
  readonly within?: 'range' | number;
  /** Whether a seat may follow those chosen so far. Cards picked as a cost count as gone. */
  readonly filter?: (target: Seat, context: Context, chosen: readonly Seat[]) => boolean;
}

/** What to pick. `among` offers these cards instead of the chooser's own. */
export interface Specs<Context> {
  readonly cards?: CardSpec<Context> | undefined;
  readonly targets?: SeatSpec<Context> | undefined;
  readonly among?: readonly Handle[] | undefined;
}

export function least({ count, min }: Amount): number {
  return count ?? min ?? 1;
}

export function most({ count, min, max }: Amount): number {
  return count ?? max ?? Math.max(1, min ?? 1);
}

/** Specs in one fixed shape, with their defaults settled. Those of an ability are settled once, when it is loaded. */
export class Wanted<Context> {
  readonly minCards: number;
  readonly maxCards: number;
  /** Overrides those two. */
  readonly countCards: ((context: Context) => number) | undefined;
  /** Absent if no cards are asked for. */
  readonly from: CardSpec['from'];
  readonly among: readonly Handle[] | undefined;
  readonly cardFilter: CardSpec<Context>['filter'];
  readonly minSeats: number;
  readonly maxSeats: number;
  readonly orSelf: boolean;
  readonly within: SeatSpec['within'];
  readonly seatFilter: SeatSpec<Context>['filter'];
  /** Any cards of the pool will do. */
  readonly free: boolean;

  constructor({ cards, targets, among }: Specs<Context>) {
    const counted = typeof cards?.count === 'function' ? cards.count : undefined;
    const amount = counted ? {} : (cards as Amount | undefined);
    this.minCards = amount ? least(amount) : 0;
    this.maxCards = amount ? most(amount) : 0;
    this.countCards = counted;
    this.from = cards && (cards.from ?? 'hand');
    this.among = among;
    this.cardFilter = cards?.filter;
    this.minSeats = targets ? least(targets) : 0;
    this.maxSeats = targets ? most(targets) : 0;
    this.orSelf = targets?.orSelf === true;
    this.within = targets?.within;
    this.seatFilter = targets?.filter;
    this.free = !this.cardFilter && !targets;
  }
}
