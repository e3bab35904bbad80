import { blame } from '@peachgarden/engine';
import { guarded } from '../abilities/guarded.js';
import { heldFace, heldFaces } from '../abilities/altered.js';
import type { CardSpec, Wanted } from '../define/specs.js';
import { distance, range } from '../rules/distance.js';
import { NONE, joined } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Form } from './form.js';

function without(cards: readonly Handle[], card: Handle): Handle[] {
  return cards.filter((other) => other !== card);
}

/** The cards that a spec draws on. The equipped card that grants an ability can never pay for it. */
function poolOf(seat: Seat, from: CardSpec['from'], granting: Handle | undefined): readonly Handle[] {
  if (from === undefined) return NONE;
  const hand = seat.handZone.cards;
  if (from === 'hand') return hand;
  if (typeof from === 'object') return seat.piled(from);
  const equipped = seat.equipmentZone.cards;
  const equipment = granting ? without(equipped, granting) : equipped;
  return from === 'equipment' ? equipment : equipment.length ? joined(hand, equipment) : hand;
}

/** Cards of one hand are put in order of face, since the order that they were listed in would outlast a re-deal. */
function inOrder({ cards: store }: State, cards: readonly Handle[]): readonly Handle[] {
  const zone = cards[0] && store.zone(cards[0]);
  const hidden = zone && zone.sorted && cards.every((card) => store.zone(card) === zone);
  return hidden ? zone.cards.filter((card) => cards.includes(card)) : cards;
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
    const counted = wanted.countCards && guarded(plugin, wanted.countCards)(context);
    this.minCards = counted ?? wanted.minCards;
    this.maxCards = counted ?? wanted.maxCards;
    this.minSeats = wanted.minSeats;
    this.free = wanted.free;
  }

  pool(): readonly Handle[] {
    const { among, from } = this.wanted;
    return (this.cards ??= among ? inOrder(this.state, among) : poolOf(this.seat, from, this.granting));
  }

  acceptsCard(card: Handle, chosen: readonly Handle[]): boolean {
    const filter = this.wanted.cardFilter;
    if (filter === undefined) return true;
    const { state } = this;
    try {
      return filter(heldFace(state, card), this.context, chosen.length ? heldFaces(state, chosen) : NONE);
    } catch (error) {
      throw blame(this.plugin, error);
    }
  }

  seatsFor(): number {
    return this.wanted.maxSeats;
  }

  acceptsSeat(seat: Seat, chosen: readonly Seat[]): boolean {
    const { state, seat: chooser } = this;
    const { orSelf, within, seatFilter: filter } = this.wanted;
    if (within !== undefined && distance(state, chooser, seat) > (within === 'range' ? range(state, chooser) : within))
      return false;
    try {
      return (orSelf || seat !== chooser) && (filter === undefined || filter(seat, this.context, chosen));
    } catch (error) {
      throw blame(this.plugin, error);
    }
  }
}
