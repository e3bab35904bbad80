import type { Flow } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import { WINDOWS } from '../define/windows.js';
import { cardsEvent, seatParam } from '../log/events.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { draw } from './moving.js';

/** The cards dealt to each seat. */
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

/** Shuffles, seats the players and deals. */
export function* setUp(state: State): Flow {
  const { cards, layout, table } = state;
  cards.fill(cards.drawPile, state.random.shuffle(layout.deck.handles.slice()));
  placeGifts(state);
  const seating = state.mode.setUp(state.host);
  if (seating) yield* seating;
  state.offers = NONE;
  let flow: Flow | undefined;
  // The scenario kit lays out a game in progress, and needs no deal.
  if (state.begun) return;
  const order = state.actionOrder();
  for (const seat of order) {
    const given = seat.handZone.cards;
    if (given.length)
      state.listener?.(cardsEvent(state, 'rules.starts-with', { to: seatParam(seat) }, given, seat.bit));
  }
  for (const seat of order) if ((flow = draw(state, seat, HAND_SIZE))) yield* flow;
  for (const owner of order)
    if (state.hears(gameStart, owner) && (flow = openWindow(state, gameStart, { table, owner }))) yield* flow;
}
