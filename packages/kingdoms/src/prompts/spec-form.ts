import { blame } from '@peachgarden/engine';
import type { CardSpec, Wanted } from '../define/specs.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Form } from './selection.js';

function without(cards: readonly Handle[], card: Handle): Handle[] {
  return cards.filter((other) => other !== card);
}

/** The cards that a spec draws on. The equipped card that grants an ability can never pay for it. */
function poolOf(seat: Seat, from: CardSpec['from'], granting: Handle | undefined): readonly Handle[] {
  if (from === undefined) return NONE;
  const hand = seat.handZone.cards;
  if (from === 'hand') return hand;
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
    protected readonly state: State,
    protected readonly seat: Seat,
    private readonly wanted: Wanted<Context>,
    private readonly context: Context,
    private readonly plugin: string,
    private readonly granting: Handle | undefined,
  ) {
    this.minCards = wanted.minCards;
    this.maxCards = wanted.maxCards;
    this.minSeats = wanted.minSeats;
    this.free = wanted.free;
  }

  pool(): readonly Handle[] {
    return (this.cards ??= this.wanted.among ?? poolOf(this.seat, this.wanted.from, this.granting));
  }

  acceptsCard(card: Handle, chosen: readonly Handle[]): boolean {
    const filter = this.wanted.cardFilter;
    if (!filter) return true;
    const store = this.state.cards;
    try {
      return filter(store.face(card), this.context, chosen.length ? store.facesOf(chosen) : NONE);
    } catch (error) {
      throw blame(this.plugin, error);
    }
  }

  seatsFor(): number {
    return this.wanted.maxSeats;
  }

  acceptsSeat(seat: Seat, chosen: readonly Seat[]): boolean {
    const { orSelf, seatFilter: filter } = this.wanted;
    try {
      return (orSelf || seat !== this.seat) && (!filter || filter(seat, this.context, chosen));
    } catch (error) {
      throw blame(this.plugin, error);
    }
  }
}
