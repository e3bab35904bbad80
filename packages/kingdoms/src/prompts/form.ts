import { DONE } from '@peachgarden/engine';
import { NONE, among } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { pickList } from './pick-list.js';
import { cardAction, seatAction } from './picks.js';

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

export function withCard(state: State, cards: readonly Handle[], card: Handle): readonly Handle[] {
  if (cards.length === 0) return state.cards.alone(card);
  return cards.length === 1 ? [cards[0] as Handle, card] : [...cards, card];
}

function completesSeats(state: State, chooser: Seat, form: Form, chosen: readonly Seat[]): boolean {
  const { seats } = state;
  // The next seat is the likeliest to be within reach.
  for (let step = 1; step <= seats.length; step++)
    if (seatFits(state, chooser, form, chosen, seats[(chooser.index + step) % seats.length] as Seat)) return true;
  return false;
}

function seatFits(state: State, chooser: Seat, form: Form, chosen: readonly Seat[], seat: Seat): boolean {
  if (seat.alive === false || among(chosen, seat) || form.acceptsSeat(seat, chosen) === false) return false;
  return chosen.length + 1 >= form.minSeats || completesSeats(state, chooser, form, [...chosen, seat]);
}

/** Whether some cards can be made up to a whole answer with those of the pool from the place `from` on. */
function completesCards(state: State, chooser: Seat, form: Form, cards: readonly Handle[], from: number): boolean {
  const missing = form.minCards - cards.length;
  if (missing <= 0) {
    chooser.spent = cards;
    return form.seatsFor(cards) >= form.minSeats && (form.minSeats <= 0 || completesSeats(state, chooser, form, NONE));
  }
  const pool = form.pool();
  for (let index = from; index <= pool.length - missing; index++) {
    const card = pool[index] as Handle;
    chooser.spent = cards;
    if (among(cards, card) || !form.acceptsCard(card, cards)) continue;
    if (completesCards(state, chooser, form, withCard(state, cards, card), index + 1)) return true;
  }
  return false;
}

/** Whether a form can be filled in at all. */
export function fillable(state: State, chooser: Seat, form: Form): boolean {
  const found = completesCards(state, chooser, form, NONE, 0);
  chooser.spent = NONE;
  return found;
}

/** Adds to `pickList` the cards that may join those chosen, and `done` if those will do. */
export function listCards(state: State, chooser: Seat, form: Form, cards: readonly Handle[]): void {
  const { free } = form;
  const pool = form.pool();
  for (let index = 0; index < pool.length; index++) {
    const card = pool[index] as Handle;
    if (among(cards, card)) continue;
    if (free === false) {
      chooser.spent = cards;
      if (!form.acceptsCard(card, cards) || !completesCards(state, chooser, form, withCard(state, cards, card), 0))
        continue;
    }
    pickList.add(cardAction(state, card));
  }
  if (cards.length >= form.minCards && completesCards(state, chooser, form, cards, 0)) pickList.add(DONE);
}

/** Adds to `pickList` the seats that may follow those chosen, and `done` if those will do. */
export function listSeats(state: State, chooser: Seat, form: Form, chosen: readonly Seat[]): void {
  const { seats } = state;
  for (let index = 0; index < seats.length; index++) {
    const seat = seats[index] as Seat;
    if (seatFits(state, chooser, form, chosen, seat) === true) pickList.add(seatAction(seat));
  }
  if (chosen.length >= form.minSeats) pickList.add(DONE);
}
