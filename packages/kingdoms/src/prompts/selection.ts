import { DONE, PASS } from '@peachgarden/engine';
import type { Action, Localized, Message, PickView, PluginText } from '@peachgarden/engine';
import { textField } from '../log/params.js';
import { NONE, among } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { pickList } from './pick-list.js';
import { cardAction, cardFor, cardPick, seatAction, seatFor, seatPick } from './picks.js';
import { Prompt } from './prompt.js';

/** `Form.seatsFor` gives this for cards that will not do. */
export const REFUSED = -1;

/** What a compound choice must hold: a set of cards, then a list of seats. */
export interface Form {
  readonly minCards: number;
  readonly maxCards: number;
  /** Any cards of the pool will do, so completions need no search. */
  readonly free: boolean;
  /** Valid after `seatsFor`. */
  readonly minSeats: number;
  pool(): readonly Handle[];
  acceptsCard(card: Handle, chosen: readonly Handle[]): boolean;
  /** The most seats that may be picked with these cards spent, or `REFUSED`. */
  seatsFor(cards: readonly Handle[]): number;
  acceptsSeat(seat: Seat, chosen: readonly Seat[]): boolean;
}

/** A compound choice. It offers only picks that can be completed, judged as if the chosen cards had already left. */
export abstract class Selection extends Prompt {
  cards: readonly Handle[] = NONE;
  targets: readonly Seat[] = NONE;
  /** False until it is complete, and if it was passed. */
  answered = false;
  protected form: Form | undefined = undefined;
  /** The most seats to pick, once the cards are settled; `REFUSED` before. */
  private maxSeats = REFUSED;

  constructor(
    protected readonly state: State,
    seat: Seat,
  ) {
    super(seat);
  }

  /** Forgets the draft. */
  protected clear(): void {
    this.form = this.listed = undefined;
    this.answered = false;
    this.cards = this.targets = NONE;
    this.maxSeats = REFUSED;
  }

  /** Starts filling in a form, with any cards that the first pick has settled. True if nothing is left to pick. */
  protected begin(form: Form, cards: readonly Handle[] = NONE): boolean {
    this.form = form;
    this.cards = cards;
    return this.advance(false);
  }

  /** Whether a form can be filled in at all. */
  protected fillable(form: Form): boolean {
    const found = this.completesCards(form, NONE, form.minCards ? form.pool() : NONE, 0);
    this.seat.spent = NONE;
    return found;
  }

  take(action: Action): boolean {
    if (action === PASS) return true;
    if (action === DONE) return this.advance(true);
    if (this.maxSeats === REFUSED) {
      this.cards = this.plus(this.cards, cardFor(this.state, action, (this.form as Form).pool(), this.cards) as Handle);
    } else {
      const seat = seatFor(this.state, action);
      this.targets = this.targets.length ? [...this.targets, seat] : seat.alone;
    }
    return this.advance(false);
  }

  /** Sets are searched in the order of their pool only. */
  override distinct(): readonly Action[] {
    const { form, cards, state } = this;
    const picks = super.distinct();
    if (!form?.free || this.maxSeats !== REFUSED) return picks;
    const pool = form.pool();
    const after = cards.length ? pool.indexOf(cards.at(-1) as Handle) : -1;
    const before = pool.length - Math.max(0, form.minCards - cards.length - 1);
    const ordered = picks.filter((action) => {
      const card = cardFor(state, action, pool, cards);
      return !card || (pool.indexOf(card) > after && pool.indexOf(card) < before);
    });
    return ordered.length ? ordered : picks;
  }

  protected list(): readonly Action[] {
    const { seat } = this;
    pickList.start();
    this.listPicks();
    seat.spent = NONE;
    return pickList.finish();
  }

  /** Adds the next picks of the form to `pickList`. */
  protected listPicks(): void {
    this.seat.spent = this.cards;
    if (this.maxSeats === REFUSED) this.listCards(this.form as Form);
    else this.listSeats(this.form as Form);
  }

  protected show(action: Action): PickView {
    if (this.maxSeats !== REFUSED) return seatPick(seatFor(this.state, action));
    return cardPick(this.state, action, cardFor(this.state, action, (this.form as Form).pool(), this.cards) as Handle);
  }

  /** What the next pick is for. A plugin whose targets differ in role words each in its text: `target1`, `target2`. */
  protected step(wording?: Localized<PluginText>): Message {
    const form = this.form as Form;
    const seats = this.maxSeats !== REFUSED;
    const text = seats && textField(wording, `target${this.targets.length + 1}`);
    if (text) return { key: 'step.text', params: { text } };
    const chosen = seats ? this.targets.length : this.cards.length;
    const min = Math.max(0, (seats ? form.minSeats : form.minCards) - chosen);
    const max =
      Math.min(seats ? this.maxSeats : form.maxCards, seats ? this.state.seats.length : form.pool().length) - chosen;
    const shape = min >= max ? 'exactly' : min ? 'between' : 'up-to';
    return { key: `step.${seats ? 'seats' : 'cards'}.${shape}`, params: { min, max } };
  }

  private plus(cards: readonly Handle[], card: Handle): readonly Handle[] {
    if (cards.length === 0) return this.state.cards.alone(card);
    return cards.length === 1 ? [cards[0] as Handle, card] : [...cards, card];
  }

  private advance(closed: boolean): boolean {
    const form = this.form as Form;
    const { seat, cards } = this;
    if (this.maxSeats === REFUSED && (closed || cards.length >= form.maxCards || this.exhausted(form))) {
      seat.spent = cards;
      this.maxSeats = form.seatsFor(cards);
      seat.spent = NONE;
      closed = false;
    }
    this.listed = undefined;
    return (this.answered = this.maxSeats !== REFUSED && (closed || this.targets.length >= this.maxSeats));
  }

  /** A set that could be larger closes by itself once there is no card left to add. */
  private exhausted(form: Form): boolean {
    const { length } = this.cards;
    return length > 0 && length >= form.minCards && length === form.pool().length;
  }

  private listCards(form: Form): void {
    const { cards, state } = this;
    const pool = form.pool();
    for (let index = 0; index < pool.length; index++) {
      const card = pool[index] as Handle;
      if (!among(cards, card) && (form.free || this.fits(form, cards, card, pool, 0)))
        pickList.add(cardAction(state, card));
    }
    if (cards.length >= form.minCards && this.completesCards(form, cards, pool, 0)) pickList.add(DONE);
  }

  private listSeats(form: Form): void {
    const { targets } = this;
    const { seats } = this.state;
    for (let index = 0; index < seats.length; index++) {
      if (this.seats(form, targets, seats[index] as Seat)) pickList.add(seatAction(seats[index] as Seat));
    }
    if (targets.length >= form.minSeats) pickList.add(DONE);
  }

  private fits(form: Form, cards: readonly Handle[], card: Handle, pool: readonly Handle[], from: number): boolean {
    this.seat.spent = cards;
    return form.acceptsCard(card, cards) && this.completesCards(form, this.plus(cards, card), pool, from);
  }

  private completesCards(form: Form, cards: readonly Handle[], pool: readonly Handle[], from: number): boolean {
    this.seat.spent = cards;
    if (cards.length >= form.minCards) return form.seatsFor(cards) >= form.minSeats && this.completesSeats(form, NONE);
    for (let index = from; index <= pool.length - (form.minCards - cards.length); index++) {
      const card = pool[index] as Handle;
      if (!among(cards, card) && this.fits(form, cards, card, pool, index + 1)) return true;
    }
    return false;
  }

  private seats(form: Form, chosen: readonly Seat[], seat: Seat): boolean {
    if (!seat.alive || among(chosen, seat) || !form.acceptsSeat(seat, chosen)) return false;
    return chosen.length + 1 >= form.minSeats || this.completesSeats(form, [...chosen, seat]);
  }

  private completesSeats(form: Form, chosen: readonly Seat[]): boolean {
    if (chosen.length >= form.minSeats) return true;
    const { seats } = this.state;
    // The next seat is the likeliest to be within reach.
    for (let step = 1; step <= seats.length; step++)
      if (this.seats(form, chosen, seats[(this.seat.index + step) % seats.length] as Seat)) return true;
    return false;
  }
}
