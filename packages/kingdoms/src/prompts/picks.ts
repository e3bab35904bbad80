import type { Action, CardView, PickView } from '@peachgarden/engine';
import { heldFace } from '../abilities/altered.js';
import { faceParam, seatParam } from '../log/params.js';
import { among, intern, shown } from '../table/face.js';
import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

/** The most seats at a table: each is one bit of a mask. */
export const MAX_SEATS = 30;

/** Starts the name of a pick that is one of some options. */
export const OPTION = 'option:';

const SEAT_ACTIONS = Array.from({ length: MAX_SEATS }, (_, index) => intern(`seat:${index}`));

export function seatAction(seat: Seat): Action {
  return SEAT_ACTIONS[seat.index] as Action;
}

export function seatFor(state: State, action: Action): Seat {
  let index = 0;
  while (SEAT_ACTIONS[index] !== action) index++;
  return state.seats[index] as Seat;
}

const zonePicks = new Map<string, Map<string, Action>>();

/** Each is made once, since making one takes far longer than finding it. */
export function zonePick(zone: string, card: string): Action {
  let picks = zonePicks.get(zone);
  if (!picks) zonePicks.set(zone, (picks = new Map<string, Action>()));
  let pick = picks.get(card);
  if (!pick) picks.set(card, (pick = intern(`${zone}:${card}`)));
  return pick;
}

/** A card's name, after its zone if it lies in front of a seat: `kill♠7`, `equipment:crossbow♣1`. */
export function cardAction(state: State, card: Handle): Action {
  const zone = state.cards.zone(card);
  const { name, equippedName } = state.cards.face(card);
  if (zone.owner === undefined || zone === zone.owner.handZone) return name;
  return zone.grants ? equippedName : zonePick(zone.name, name);
}

/** The first of some cards that a pick names and that is not chosen yet. Identical copies are interchangeable. */
export function cardFor(
  state: State,
  action: Action,
  pool: readonly Handle[],
  chosen: readonly Handle[],
): Handle | undefined {
  for (let index = 0; index < pool.length; index++) {
    const card = pool[index] as Handle;
    if (cardAction(state, card) === action && !among(chosen, card)) return card;
  }
  return undefined;
}

function viewAs(face: Face, { id, type: { slot } }: Face): CardView {
  return Object.freeze({ ...shown(face), name: face.name, ...(id !== face.id && { as: id }), ...(slot && { slot }) });
}

/** A view lists every discard, so each printed face is described once and shared. */
export function cardView(state: State, card: Handle): CardView {
  const face = state.cards.face(card);
  const held = heldFace(state, card);
  const counted = held.type === face.type ? state.cards.countsAs(card) : held;
  return counted === face ? (face.view ??= viewAs(face, face)) : viewAs(face, counted);
}

export function cardPick(state: State, action: Action, card: Handle): PickView {
  const { name, owner } = state.cards.zone(card);
  const view = cardView(state, card);
  const printed = faceParam(state.cards.face(card));
  const label = view.as ? { key: 'pick.as', params: { card: printed, as: { key: `card.${view.as}.name` } } } : printed;
  return { action, kind: 'card', label, card: view, zone: name, ...(owner && { seat: owner.index }) };
}

export function seatPick(seat: Seat): PickView {
  return { action: seatAction(seat), kind: 'seat', label: seatParam(seat), seat: seat.index };
}
