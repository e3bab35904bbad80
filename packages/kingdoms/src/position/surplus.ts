import { heldFace } from '../abilities/altered.js';
import type { CardType } from '../abilities/card-type.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

/** How much a seat wants to keep a card through the others' turns. */
function keeping({ slot, reactive, responds, limitId }: CardType, again: boolean): number {
  if (slot !== undefined) return 0;
  if (responds?.dying && limitId === undefined) return 6;
  if (reactive) return again ? 3 : responds ? 4 : 5;
  return again ? 1 : 2;
}

/** The cards that a seat would probably choose, if it had to discard `count`. */
export function surplusOf(state: State, seat: Seat, count: number): readonly Handle[] {
  const held = seat.handZone.cards;
  const types = held.map((card) => heldFace(state, card).type);
  return types
    .map((type, at) => ({ card: held[at] as Handle, wish: keeping(type, type === types[at - 1]) }))
    .sort((a, b) => b.wish - a.wish)
    .slice(-count)
    .map(({ card }) => card);
}
