import { query } from '../abilities/queries.js';
import { QUERIES } from '../define/queries.js';
import { among } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

/** Steps round the table the shorter way, counting the living, after modifiers. Never below 1 between two seats. */
export function distance(state: State, from: Seat, to: Seat): number {
  if (from === to) return 0;
  const { table } = state;
  const apart = Math.abs(from.place - to.place);
  let steps = Math.min(apart, state.living - apart);
  if (from.modifies(QUERIES.distanceTo)) steps = query(QUERIES.distanceTo, steps, { table, owner: from, other: to });
  if (to.modifies(QUERIES.distanceFrom)) steps = query(QUERIES.distanceFrom, steps, { table, owner: to, other: from });
  return Math.max(1, steps);
}

/** The equipped weapon's range, or 1. A weapon that is being spent gives none. */
export function range(state: State, seat: Seat): number {
  let reach = 1;
  const { cards } = seat.equipmentZone;
  for (let index = 0; index < cards.length; index++) {
    const card = cards[index] as Handle;
    const weapon = state.cards.countsAs(card).type.range;
    if (weapon && !among(seat.spent, card)) reach = weapon;
  }
  return seat.modifies(QUERIES.range) ? query(QUERIES.range, reach, { table: state.table, owner: seat }) : reach;
}
