import { lineUpOf } from '../modes/line-up.js';
import type { Face } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

/** A general in a line-up, apart from its HP: a life, and the hand that it will be dealt. */
const WAITING = 3.6;

/** A card's worth in HP. Attacks are plentiful and only one a turn is any use, so they count for little. */
function worth(face: Face): number {
  if (face.is('defence') || face.is('healing')) return 0.8;
  return face.is('attack') ? 0.05 : 0.4;
}

function strength(state: State, seat: Seat): number {
  const { cards } = state;
  let total = 0;
  for (const { hp } of lineUpOf(state, seat).waiting) total += WAITING + hp;
  if (!seat.alive) return total;
  total += 2 + seat.hp + 0.7 * (seat.equipmentZone.cards.length - seat.judgementZone.cards.length);
  for (const card of seat.handZone.cards) total += worth(cards.face(card));
  return total;
}

/** A rule of thumb for search: HP and cards, a seat's side against the rest, squeezed between -1 and 1. */
export function evaluate(state: State, viewer: Seat): number {
  let lead = 0;
  for (const seat of state.seats) {
    lead += (seat === viewer || state.mode.allied?.(viewer, seat) ? 1 : -1) * strength(state, seat);
  }
  return lead / (Math.abs(lead) + 4 * state.seats.length);
}
