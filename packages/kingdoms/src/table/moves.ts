import { moveEvent } from '../log/events.js';
import type { CardTable } from './card-table.js';
import type { Handle } from './face.js';
import type { Seat } from './seat.js';
import { EVERYONE } from './zone.js';
import type { SeatMask, Zone } from './zone.js';

/** Tells of a move that is about to happen: one event for the cards from each zone. */
export function tellMove(
  table: CardTable,
  cards: readonly Handle[],
  to: Zone,
  by: Seat | undefined,
  witnesses: SeatMask,
): void {
  const zones = new Set(cards.map((card) => table.cards.zone(card)));
  // The order in which cards were picked belongs to a draft, so hidden zones are told first, whatever it was.
  for (const zone of [...zones].sort((a, b) => Number(b.sorted) - Number(a.sorted))) {
    const group = cards.filter((card) => table.cards.zone(card) === zone);
    table.listener?.(moveEvent(table, group, to, by, witnesses));
  }
}

/** Moves cards together, keeping track of who knows them and of what equipment grants. It opens no window. */
export function moveCards(table: CardTable, cards: readonly Handle[], to: Zone, witnesses: SeatMask): void {
  const store = table.cards;
  const stocked = store.drawPile.cards.length > 0;
  for (let index = 0; index < cards.length; index++) {
    const card = cards[index] as Handle;
    const from = store.zone(card);
    const seen = witnesses | from.seenBy | to.seenBy;
    // Onlookers cannot tell which card left a hand, unless it was the only one.
    if (seen !== EVERYONE && from.sorted && from.cards.length > 1) store.blur(from.cards, seen);
    store.move(card, from, to, seen);
    if (from.grants) table.refresh(from.owner as Seat);
  }
  if (to.grants) table.refresh(to.owner as Seat);
  table.changes++;
  if (stocked && store.drawPile.cards.length === 0) reshuffle(table);
}

function reshuffle(table: CardTable): void {
  const count = table.cards.discards.cards.length;
  if (count === 0) return;
  table.cards.reshuffle(table.random);
  table.listener?.({ key: 'table.reshuffles', params: { count } });
}

/** The top cards of the draw pile, topmost first, after a reshuffle if it is short. Undefined if too few are left. */
export function topCards(table: CardTable, count: number): Handle[] | undefined {
  const { drawPile, discards } = table.cards;
  if (drawPile.cards.length + discards.cards.length < count) return undefined;
  if (drawPile.cards.length < count) reshuffle(table);
  const pile = drawPile.cards;
  const top = new Array<Handle>(count);
  for (let depth = 0; depth < count; depth++) top[depth] = pile[pile.length - 1 - depth] as Handle;
  return top;
}
