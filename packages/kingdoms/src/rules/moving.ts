import { FINISHED } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import { WINDOWS } from '../define/windows.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import { moveCards, topCards } from '../table/moves.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { SeatMask, Zone } from '../table/zone.js';
import { afterMove, leavings } from './leaving.js';

const { cardsGained, cardsLost, unequipped } = WINDOWS;

/** Whether any ability could react to these cards leaving where they are. */
export function noticed(state: State, cards: readonly Handle[]): boolean {
  if (!(state.windows & (cardsLost.bit | unequipped.bit))) return false;
  for (let index = 0; index < cards.length; index++) {
    const { owner } = state.cards.zone(cards[index] as Handle);
    if (owner !== undefined && (owner.windows | state.anyone) & (cardsLost.bit | unequipped.bit)) return true;
  }
  return false;
}

/** One move, with its triggers but without an event. Cards bound for the discard pile wait on the table for those. */
export function shift(state: State, cards: readonly Handle[], to: Zone, witnesses: SeatMask): Flow {
  if (cards.length === 0) return FINISHED;
  const gainer =
    to.owner !== undefined && state.hears(cardsGained, to.owner) && to === to.owner.handZone ? to.owner : undefined;
  if (gainer === undefined && !noticed(state, cards)) {
    moveCards(state, cards, to, witnesses);
    return FINISHED;
  }
  const left = leavings(state, cards);
  const waits = to === state.cards.discards;
  moveCards(state, cards, waits ? state.cards.processing : to, witnesses);
  return afterMove(state, left, gainer, cards.length, waits ? cards : NONE);
}

/** One move that is told to the table. `by` is the seat whose doing it is. */
export function move(
  state: State,
  cards: readonly Handle[],
  to: Zone,
  by: Seat | undefined,
  witnesses: SeatMask = 0,
): Flow {
  state.log?.move(cards, to, by, witnesses);
  return shift(state, cards, to, witnesses);
}

/** Ends the game in a draw, because an effect needs more cards than are left. */
export function runOut(state: State): Flow<never> {
  state.log?.tell({ type: 'out-of-cards' });
  return state.finish(NONE);
}

export function draw(state: State, seat: Seat, count: number): Flow {
  if (count <= 0 || !seat.alive) return FINISHED;
  const cards = topCards(state, count);
  return cards !== undefined ? move(state, cards, seat.handZone, undefined) : runOut(state);
}
