import { NONE } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { heldBy, listAbilities, listForOthers, same } from './listing.js';

/** Says whether any of them is a skill that others activate. */
function sumUp(state: State, seat: Seat): boolean {
  seat.lent = NONE;
  const abilities = seat.alive ? listAbilities(state, seat) : NONE;
  let shares = false;
  seat.abilities = abilities.length ? abilities : NONE;
  seat.windows = seat.queries = seat.anyone = 0;
  seat.ways = false;
  seat.makes = NONE;
  for (const { ability } of abilities) {
    seat.windows |= ability.windows;
    seat.anyone |= ability.anyone;
    seat.queries |= ability.queries;
    seat.ways ||= ability.play !== undefined || ability.conversions.length > 0;
    if (ability.makes.length) seat.makes = seat.makes.length ? [...seat.makes, ...ability.makes] : ability.makes;
    shares ||= ability.others !== undefined;
  }
  return shares;
}

/** Works out a seat's abilities again, and those that the other seats have on account of it. */
export function gather(state: State, seat: Seat): void {
  const { forOthers, seats } = state;
  if (sumUp(state, seat) || (forOthers !== NONE && heldBy(forOthers, seat))) {
    state.forOthers = listForOthers(state);
    if (!same(forOthers, state.forOthers)) for (const other of seats) sumUp(state, other);
  }
  state.anyone = state.windows = state.queries = 0;
  for (const other of seats) {
    state.anyone |= other.anyone;
    state.windows |= other.windows;
    state.queries |= other.queries;
  }
}
