import { waits } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import { WINDOWS } from '../define/windows.js';
import { bringOn } from '../modes/generals.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { chooseKingdoms } from './kingdom.js';
import { draw } from './moving.js';

/** The cards dealt to each seat, unless the mode says otherwise. */
export const HAND_SIZE = 4;

const { gameStart } = WINDOWS;

/** Cards from outside the deck, which some seats start with. */
function placeGifts({ cards, layout, seats }: State): void {
  layout.gifts.forEach(({ seat }, index) => {
    const { handZone } = seats[seat] as Seat;
    const card = (layout.deck.size + 1 + index) as Handle;
    cards.known[card] = handZone.seenBy;
    cards.place(card, handZone);
  });
}

function* deal(state: State, seats: readonly Seat[]): Flow {
  yield* chooseKingdoms(state, seats);
  for (const seat of seats) {
    const drawing = draw(state, seat, state.mode.openingHand?.(seat, state.host) ?? HAND_SIZE);
    if (waits(drawing)) yield* drawing;
  }
  yield* openGame(state, seats);
}

/** Gives some seats their `gameStart` window. */
export function* openGame(state: State, seats: readonly Seat[]): Flow {
  for (const owner of seats)
    if (state.hears(gameStart, owner)) yield* openWindow(state, gameStart, { table: state.table, owner });
}

/** Brings the next general of its line-up into each empty seat. They are shown together, and dealt in action order. */
export function* fillSeats(state: State): Flow {
  const { seats, turnSeat } = state;
  const order = [...seats.slice(turnSeat.index), ...seats.slice(0, turnSeat.index)];
  const empty = order.filter((seat) => !seat.alive && state.lineUps[seat.index]?.waiting.length);
  for (const seat of empty) bringOn(state, seat);
  yield* deal(state, empty);
}

/** Shuffles, seats the players and deals. */
export function* setUp(state: State): Flow {
  const { cards, layout } = state;
  cards.fill(cards.drawPile, state.random.shuffle(layout.deck.handles.slice()));
  placeGifts(state);
  const seating = state.mode.setUp(state.host);
  if (seating) yield* seating;
  state.offers = NONE;
  state.alwaysOffered = undefined;
  // The scenario kit lays out a game in progress, and needs no deal.
  if (state.begun) return;
  const order = state.actionOrder();
  for (const seat of order) {
    const { cards: given, seenBy } = seat.handZone;
    if (given.length) state.log?.cards({ type: 'starts-with', to: seat.index }, given, seenBy);
  }
  yield* deal(state, order);
}
