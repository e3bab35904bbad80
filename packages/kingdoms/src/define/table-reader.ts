import { heldFace } from '../abilities/altered.js';
import { packHook } from '../abilities/hook.js';
import { query } from '../abilities/queries.js';
import { distance, range } from '../rules/distance.js';
import { virtual } from '../rules/handling.js';
import { awaits, canPlace, canTarget, refusal } from '../rules/legality.js';
import { NONE, among } from '../table/face.js';
import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { SkillDefinition } from './general.js';
import { PHASES } from './happenings.js';
import type { Phase, Played } from './happenings.js';
import type { QueryDefinition } from './queries.js';

/** What a plugin can read from the table. None of this changes anything or needs `yield*`. */
export class TableReader {
  /** @internal */
  constructor(
    /** @internal */
    protected readonly state: State,
  ) {}

  /** Every seat, living or dead, by number. */
  get seats(): readonly Seat[] {
    return this.state.seats;
  }

  /** The living seats in action order, which starts with the seat whose turn it is. */
  get living(): Seat[] {
    return this.state.actionOrder().slice();
  }

  /** The seat whose turn it is. */
  get turnSeat(): Seat {
    return this.state.turnSeat;
  }

  /** The phase that the turn is in. */
  get phase(): Phase {
    return PHASES[this.state.phase] as Phase;
  }

  /** The discard pile, oldest first. */
  get discards(): readonly Handle[] {
    return this.state.cards.discards.cards.slice();
  }

  /** The living seats but one, in action order. */
  others(seat: Seat): Seat[] {
    return this.state.actionOrder().filter((other) => other !== seat);
  }

  /** The other living seats, going round the table from this one. */
  after(seat: Seat): Seat[] {
    const { seats } = this.state;
    const after: Seat[] = [];
    for (let step = 1; step < seats.length; step++) {
      const other = seats[(seat.index + step) % seats.length] as Seat;
      if (other.alive) after.push(other);
    }
    return after;
  }

  /** What a card is, for whoever holds it. Do not keep a hidden card's face, or anything worked out from it, across a prompt. */
  face(card: Handle): Face {
    if (!card || !this.state.cards.faces[card])
      throw new Error('table.face needs a card from the table, such as seat.hand[0].');
    return heldFace(this.state, card);
  }

  /** Those of some cards that lie face up in the middle of the table. */
  onTable(cards: readonly Handle[]): Handle[] {
    const store = this.state.cards;
    return cards.filter((card) => store.zone(card) === store.processing);
  }

  /** A seat's equipped cards that have a trait, such as `weapon` or `horse`. */
  equipped(seat: Seat, trait: string): Handle[] {
    const { cards } = this.state;
    return seat.equipmentZone.cards.filter((card) => cards.countsAs(card).is(trait) && !among(seat.spent, card));
  }

  /** Whether a delayed trick with this id waits in a seat's judgement zone. */
  awaits(seat: Seat, id: string): boolean {
    return awaits(this.state, seat, id);
  }

  /** The distance from one seat to another, which need not be the same both ways. */
  distance(from: Seat, to: Seat): number {
    return distance(this.state, from, to);
  }

  /** A seat's attack range. */
  range(seat: Seat): number {
    return range(this.state, seat);
  }

  /** Whether another seat is within a seat's attack range. */
  inRange(from: Seat, to: Seat): boolean {
    return from !== to && distance(this.state, from, to) <= range(this.state, from);
  }

  /** Whether a seat could use a card now in its play phase: within its limit, and with a legal target. */
  canUse(user: Seat, card: Face | string): boolean {
    return !refusal(this.state, user, this.faceOf(card));
  }

  /** Whether a seat would be a legal target for a card, given by its face or its id. */
  canTarget(user: Seat, card: Face | string, target: Seat, options?: { readonly anyDistance?: boolean }): boolean {
    return canTarget(this.state, user, this.faceOf(card), target, NONE, options?.anyDistance ?? false);
  }

  /** Whether equipment would find its slot empty at a seat, or a delayed trick could wait for it. */
  canPlace(card: Handle | Played, seat: Seat): boolean {
    return canPlace(this.state, typeof card === 'number' ? this.state.cards.countsAs(card) : card.card, seat);
  }

  /** A seat's own skills, printed and gained. Those that are lent to it are not among them. */
  skillsOf(seat: Seat): SkillDefinition[] {
    return seat.skills.map(({ ability }) => ability.source as SkillDefinition);
  }

  /** Passes a value through a seat's modifiers of a query that a pack has declared. */
  query<Value, Details extends object>(
    { id }: QueryDefinition<Value, Details>,
    seat: Seat,
    value: NoInfer<Value>,
    details: NoInfer<Details>,
  ): Value {
    return query(packHook(id), value, { ...details, table: this.state.table, owner: seat });
  }

  /** A card with no physical card, suit or colour behind it, to supply a need. */
  virtual(id: string): Played {
    return virtual(this.state, id);
  }

  private faceOf(card: Face | string): Face {
    return typeof card === 'string' ? this.state.book.card(card).blank : card;
  }
}
