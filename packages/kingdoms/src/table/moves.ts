import type { Handle } from './face.js';
import type { Seat } from './seat.js';
import type { State } from './state.js';
import { EVERYONE } from './zone.js';
import type { SeatMask, Zone } from './zone.js';

/** Moves cards together, keeping track of who knows them and of what equipment grants. It opens no window. */
export function moveCards(state: State, cards: readonly Handle[], to: Zone, witnesses: SeatMask): void {
  const store = state.cards;
  const stocked = store.drawPile.cards.length > 0;
  for (let index = 0; index < cards.length; index++) {
    const card = cards[index] as Handle;
    const from = store.zone(card);
    const seen = witnesses | from.seenBy | to.seenBy;
    // Onlookers cannot tell which card left a hand, unless it was the only one.
    if (seen !== EVERYONE && from.sorted && from.cards.length > 1) store.blur(from.cards, seen);
    store.move(card, from, to, seen);
    if (from.grants) state.refresh(from.owner as Seat);
  }
  if (to.grants) state.refresh(to.owner as Seat);
  state.changes++;
  if (store.drawPile.cards.length === 0 && stocked) reshuffle(state);
}

function reshuffle(state: State): void {
  const count = state.cards.discards.cards.length;
  if (count === 0) return;
  state.cards.reshuffle(state.random);
  state.log?.tell({ type: 'reshuffles', count });
}

/** The top cards of the draw pile, topmost first, after a reshuffle if it is short. Undefined if too few are left. */
export function topCards(state: State, count: number): Handle[] | undefined {
  const { drawPile, discards } = state.cards;
  if (drawPile.cards.length + discards.cards.length < count) return undefined;
  if (drawPile.cards.length < count) reshuffle(state);
  const pile = drawPile.cards;
  const last = pile.length - 1;
  if (count === 2) return [pile[last] as Handle, pile[last - 1] as Handle];
  const top: Handle[] = [];
  for (let depth = 0; depth < count; depth++) top.push(pile[last - depth] as Handle);
  return top;
}

/** Discards those of some cards that are still on the table. */
export function clear(state: State, cards: readonly Handle[]): void {
  const store = state.cards;
  for (let index = 0; index < cards.length; index++) {
    const card = cards[index] as Handle;
    if (store.zone(card) === store.processing) store.move(card, store.processing, store.discards, EVERYONE);
  }
}
