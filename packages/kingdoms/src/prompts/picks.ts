import type { Action, CardView, PickView } from '@peachgarden/engine';
import { faceParam, seatParam } from '../log/events.js';
import type { CardTable } from '../table/card-table.js';
import { among, intern, shown } from '../table/face.js';
import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';

/** The most seats at a table: each is one bit of a mask. */
export const MAX_SEATS = 30;

const SEAT_ACTIONS = Array.from({ length: MAX_SEATS }, (_, index) => intern(`seat:${index}`));

export function seatAction(seat: Seat): Action {
  return SEAT_ACTIONS[seat.index] as Action;
}

export function seatFor(table: CardTable, action: Action): Seat {
  let index = 0;
  while (SEAT_ACTIONS[index] !== action) index++;
  return table.seats[index] as Seat;
}

/** A card's name, after its zone if it lies in front of a seat: `kill♠7`, `equipment:crossbow♣1`. */
export function cardAction(table: CardTable, card: Handle): Action {
  const zone = table.cards.zone(card);
  const { name, equippedName } = table.cards.face(card);
  if (zone.owner === undefined || zone === zone.owner.handZone) return name;
  return zone.grants ? equippedName : intern(`${zone.name}:${name}`);
}

/** The first of some cards that a pick names and that is not chosen yet. Identical copies are interchangeable. */
export function cardFor(
  table: CardTable,
  action: Action,
  pool: readonly Handle[],
  chosen: readonly Handle[],
): Handle | undefined {
  for (let index = 0; index < pool.length; index++) {
    const card = pool[index] as Handle;
    if (cardAction(table, card) === action && !among(chosen, card)) return card;
  }
  return undefined;
}

function viewAs(face: Face, { id, type: { slot } }: Face): CardView {
  return Object.freeze({ ...shown(face), name: face.name, ...(id !== face.id && { as: id }), ...(slot && { slot }) });
}

/** A view lists every discard, so each printed face is described once and shared. */
export function cardView(table: CardTable, card: Handle): CardView {
  const face = table.cards.face(card);
  const guise = table.cards.guise(card);
  return guise === face ? (face.view ??= viewAs(face, face)) : viewAs(face, guise);
}

export function cardPick(table: CardTable, action: Action, card: Handle): PickView {
  const { name, owner } = table.cards.zone(card);
  const label = faceParam(table.cards.face(card));
  return { action, kind: 'card', label, card: cardView(table, card), zone: name, ...(owner && { seat: owner.index }) };
}

export function seatPick(seat: Seat): PickView {
  return { action: seatAction(seat), kind: 'seat', label: seatParam(seat), seat: seat.index };
}
