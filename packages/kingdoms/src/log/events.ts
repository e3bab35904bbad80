import type { GameEvent, Param, Params, SeatParam } from '@peachgarden/engine';
import type { CardTable } from '../table/card-table.js';
import { shown } from '../table/face.js';
import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import { EVERYONE } from '../table/zone.js';
import type { SeatMask, Zone } from '../table/zone.js';

// Table events share their parameters, so that a page can animate them and an opponent can read them without knowing
// any card: `by` acted; `from` and `to` are the seats that cards, damage or healing left and reached; `cards` and
// `count` are what moved, and `zone` is where it lay; `amount` and `hp` are a change of HP and what is left.

export function seatParam({ index, name }: Seat): SeatParam {
  return { seat: index, name };
}

export function faceParam(face: Face): Param {
  return { card: shown(face) };
}

export function cardsParam(table: CardTable, cards: readonly Handle[]): Param[] {
  return cards.map((card) => faceParam(table.cards.face(card)));
}

/** An event about cards: `KEY-cards` with their faces for those who saw them, and `KEY` with only a count for the rest. */
export function cardsEvent(
  table: CardTable,
  key: string,
  params: Params,
  cards: readonly Handle[],
  seen: SeatMask,
): GameEvent {
  const counted = { ...params, count: cards.length };
  const open = { key: `${key}-cards`, params: { ...counted, cards: cardsParam(table, cards) } };
  if (seen === EVERYONE) return open;
  const seats = table.seats.filter((seat) => seat.bit & seen).map((seat) => seat.index);
  return { key, params: counted, secret: { ...open, seats } };
}

function verb(table: CardTable, from: Zone, to: Zone, by: Seat | undefined): string {
  if (to === table.cards.drawPile) return 'returns';
  if (to.pile) return 'stores';
  if (!to.owner) return from.owner && by && by !== from.owner ? 'strips' : 'discards';
  if (to.name !== 'hand') return 'places';
  if (!from.owner) return from === table.cards.drawPile ? 'draws' : 'gains';
  return from.owner === to.owner ? 'gains' : by === from.owner ? 'gives' : 'takes';
}

/** Tells of cards that are about to move from one zone to another. */
export function moveEvent(
  table: CardTable,
  cards: readonly Handle[],
  to: Zone,
  by: Seat | undefined,
  seen: SeatMask,
): GameEvent {
  const from = table.cards.zone(cards[0] as Handle);
  const params = {
    ...(by && { by: seatParam(by) }),
    ...(from.owner && { from: seatParam(from.owner) }),
    ...(to.owner && { to: seatParam(to.owner) }),
    zone: from.name,
  };
  const key = `table.${from.owner || to.owner ? verb(table, from, to, by) : 'clears'}`;
  return cardsEvent(table, key, params, cards, seen | from.seenBy | to.seenBy);
}
