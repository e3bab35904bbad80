import { DONE, PASS } from '@peachgarden/engine';
import type { Action, Localized, Message, PickView, PluginText } from '@peachgarden/engine';
import { textField } from '../log/params.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { REFUSED, listCards, listSeats, withCard } from './form.js';
import type { Form } from './form.js';
import { pickList } from './pick-list.js';
import { cardFor, cardPick, seatFor, seatPick } from './picks.js';
import { Prompt } from './prompt.js';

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

  take(action: Action): boolean {
    if (action === PASS) return true;
    if (action === DONE) return this.advance(true);
    if (this.maxSeats === REFUSED) {
      const { state, cards } = this;
      this.cards = withCard(state, cards, cardFor(state, action, (this.form as Form).pool(), cards) as Handle);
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
    pickList.start();
    this.listNext(this.form as Form);
    return pickList.finish();
  }

  /** Adds the next picks of the form to `pickList`. */
  protected listNext(form: Form): void {
    const { state, seat, cards } = this;
    seat.spent = cards;
    if (this.maxSeats === REFUSED) listCards(state, seat, form, cards);
    else listSeats(state, seat, form, this.targets);
    seat.spent = NONE;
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
}
