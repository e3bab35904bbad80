import { blame } from '../../errors.js';
import type { CardTable } from '../card-table.js';
import { NONE } from '../face.js';
import type { Face, Handle } from '../face.js';
import type { Seat } from '../seat.js';
import type { Pile } from '../zone.js';
import type { Form } from './selection.js';

/** How many to pick: exactly `count`, or from `min` to `max`. One, if none of these is given. */
export interface Amount {
  readonly count?: number;
  readonly min?: number;
  /** `Infinity` for any number. */
  readonly max?: number;
}

/** A set of the chooser's own cards. */
export interface CardSpec<Context = unknown> extends Amount {
  /** The hand (the default), hand and equipment (`any`), only the equipment, or one of the chooser's piles. */
  readonly from?: 'hand' | 'any' | 'equipment' | Pile;
  /** Whether a card may join those chosen so far. */
  readonly filter?: (card: Face, context: Context, chosen: readonly Face[]) => boolean;
}

/** A list of different living seats. */
export interface SeatSpec<Context = unknown> extends Amount {
  /** The chooser may be one of them. */
  readonly orSelf?: boolean;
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

function without(cards: readonly Handle[], card: Handle): Handle[] {
  return cards.filter((other) => other !== card);
}

/** The cards that a spec draws on. The equipped card that grants an ability can never pay for it. */
export function poolOf(seat: Seat, from: CardSpec['from'], granting: Handle | undefined): readonly Handle[] {
  const hand = seat.handZone.cards;
  if (from === undefined || from === 'hand') return hand;
  if (typeof from === 'object') return seat.pile(from);
  const equipped = seat.equipmentZone.cards;
  const equipment = granting ? without(equipped, granting) : equipped;
  return from === 'equipment' ? equipment : equipment.length ? hand.concat(equipment) : hand;
}

/** A form made from a plugin's description of what to pick. */
export class SpecForm<Context> implements Form {
  minCards: number;
  maxCards: number;
  minSeats: number;
  readonly free: boolean;
  /** A form lives only while its prompt is open, and no card moves in that time. */
  private cards: readonly Handle[] | undefined = undefined;

  constructor(
    protected readonly table: CardTable,
    protected readonly seat: Seat,
    private readonly specs: Specs<Context>,
    private readonly context: Context,
    private readonly plugin: string,
    private readonly granting: Handle | undefined,
  ) {
    const { cards, targets } = specs;
    this.minCards = cards ? least(cards) : 0;
    this.maxCards = cards ? most(cards) : 0;
    this.minSeats = targets ? least(targets) : 0;
    this.free = !cards?.filter && !targets;
  }

  pool(): readonly Handle[] {
    const { cards, among } = this.specs;
    return (this.cards ??= among ?? (cards ? poolOf(this.seat, cards.from, this.granting) : NONE));
  }

  acceptsCard(card: Handle, chosen: readonly Handle[]): boolean {
    const filter = this.specs.cards?.filter;
    if (!filter) return true;
    const store = this.table.cards;
    try {
      return filter(store.face(card), this.context, chosen.length ? store.facesOf(chosen) : NONE);
    } catch (error) {
      throw blame(this.plugin, error);
    }
  }

  seatsFor(): number {
    return this.specs.targets ? most(this.specs.targets) : 0;
  }

  acceptsSeat(seat: Seat, chosen: readonly Seat[]): boolean {
    const { orSelf, filter } = this.specs.targets as SeatSpec<Context>;
    try {
      return (orSelf === true || seat !== this.seat) && (!filter || filter(seat, this.context, chosen));
    } catch (error) {
      throw blame(this.plugin, error);
    }
  }
}
