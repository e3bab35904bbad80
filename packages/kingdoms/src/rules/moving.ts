import type { Held } from '../abilities/ability.js';
import type { Flow } from '../abilities/step.js';
import { openWindow, runTrigger } from '../abilities/windows.js';
import type { Played } from '../define/happenings.js';
import { WINDOWS } from '../define/windows.js';
import { cardsEvent, seatParam } from '../log/events.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import { moveCards, tellMove, topCards } from '../table/moves.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { EVERYONE } from '../table/zone.js';
import type { SeatMask, Zone } from '../table/zone.js';

const { cardsGained, cardsLost, unequipped } = WINDOWS;

/** What is leaving one seat, noted before the move. */
interface Leaving {
  readonly seat: Seat;
  hand: number;
  equipment: number;
  parting: readonly Held[];
}

/** Whether any ability could react to these cards leaving where they are. */
function noticed(state: State, cards: readonly Handle[]): boolean {
  if (!(state.windows & (cardsLost.bit | unequipped.bit))) return false;
  for (let index = 0; index < cards.length; index++) {
    const { owner } = state.cards.zone(cards[index] as Handle);
    if (owner !== undefined && (owner.windows | state.anyone) & (cardsLost.bit | unequipped.bit)) return true;
  }
  return false;
}

function leavings(state: State, cards: readonly Handle[]): Leaving[] {
  const left: Leaving[] = [];
  for (const seat of state.actionOrder()) {
    let leaving: Leaving | undefined;
    for (const card of cards) {
      const zone = state.cards.zone(card);
      if (zone !== seat.handZone && zone !== seat.equipmentZone) continue;
      if (!leaving) left.push((leaving = { seat, hand: 0, equipment: 0, parting: NONE }));
      if (zone === seat.handZone) leaving.hand++;
      else leaving.equipment++;
      for (const held of seat.abilities) {
        if (held.card === card && held.ability.windows & unequipped.bit) leaving.parting = [...leaving.parting, held];
      }
    }
  }
  return left;
}

/** The triggers of a move: skills first, then the equipment that left. `waiting` reaches the discard pile after them. */
function* afterMove(
  state: State,
  left: readonly Leaving[],
  gainer: Seat | undefined,
  count: number,
  waiting: readonly Handle[],
): Flow {
  const { table } = state;
  for (const { seat: owner, hand, equipment, parting } of left) {
    const lost =
      state.hears(cardsLost, owner) &&
      openWindow(state, cardsLost, { table, owner, loss: { seat: owner, hand, equipment } });
    if (lost) yield* lost;
    for (const held of parting) {
      const trigger = held.ability.triggers[unequipped.index];
      const moment = { table, owner };
      if (trigger && owner.alive && (trigger.when?.(moment) ?? true))
        yield* runTrigger(state, held, trigger, moment, false);
    }
  }
  const gained = gainer && openWindow(state, cardsGained, { table, owner: gainer, gainer, count });
  if (gained) yield* gained;
  clear(state, waiting);
}

/** One move, with its triggers but without an event. Cards bound for the discard pile wait on the table for those. */
export function shift(state: State, cards: readonly Handle[], to: Zone, witnesses: SeatMask): Flow | undefined {
  if (cards.length === 0) return undefined;
  const gainer =
    to.owner !== undefined && state.hears(cardsGained, to.owner) && to === to.owner.handZone ? to.owner : undefined;
  if (gainer === undefined && !noticed(state, cards)) return void moveCards(state, cards, to, witnesses);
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
): Flow | undefined {
  if (state.listener !== undefined) tellMove(state, cards, to, by, witnesses);
  return shift(state, cards, to, witnesses);
}

/** Discards those of some cards that are still on the table. */
export function clear(state: State, cards: readonly Handle[]): void {
  const store = state.cards;
  for (let index = 0; index < cards.length; index++) {
    const card = cards[index] as Handle;
    if (store.zone(card) === store.processing) store.move(card, store.processing, store.discards, EVERYONE);
  }
}

/** Ends the game in a draw, because an effect needs more cards than are left. */
export function runOut(state: State): Flow<never> {
  state.listener?.({ key: 'rules.out-of-cards' });
  return state.finish(NONE);
}

export function draw(state: State, seat: Seat, count: number): Flow | undefined {
  if (count <= 0 || !seat.alive) return undefined;
  const cards = topCards(state, count);
  return cards !== undefined ? move(state, cards, seat.handZone, undefined) : runOut(state);
}

/** Turns cards from the draw pile face up on the table. */
export function* reveal(state: State, count: number): Flow<Handle[]> {
  const cards = topCards(state, count) ?? (yield* runOut(state));
  if (count > 0) state.listener?.(cardsEvent(state, 'rules.reveals', {}, cards, EVERYONE));
  moveCards(state, cards, state.cards.processing, 0);
  return cards;
}

/** Lets a seat see the top of the draw pile. The cards stay there. */
export function* peek(state: State, seat: Seat, count: number): Flow<Handle[]> {
  const cards = topCards(state, count) ?? (yield* runOut(state));
  for (const card of cards) state.cards.show(card, seat.bit);
  state.listener?.(cardsEvent(state, 'rules.peeks', { by: seatParam(seat) }, cards, seat.bit));
  return cards;
}

/** Puts a card, as what it counts as, into a zone in front of a seat. Whatever `replaced` holds leaves in the same move. */
export function lay(state: State, { card, cards }: Played, to: Zone, replaced: readonly Handle[]): Flow | undefined {
  const laid = cards[0];
  if (!laid) return undefined;
  const leaving = cards.length > 1 ? [...cards.slice(1), ...replaced] : replaced;
  const left = noticed(state, cards) || noticed(state, replaced) ? leavings(state, [laid, ...leaving]) : NONE;
  if (state.listener !== undefined) tellMove(state, replaced, state.cards.discards, undefined, 0);
  if (leaving.length) moveCards(state, leaving, state.cards.processing, 0);
  state.cards.disguise(laid, card);
  moveCards(state, state.cards.alone(laid), to, 0);
  return left.length ? afterMove(state, left, undefined, 0, leaving) : void clear(state, leaving);
}

/** Equips a card. It replaces whatever fills its slot. */
export function equip(state: State, seat: Seat, played: Played): Flow | undefined {
  const { slot } = played.card.type;
  let replaced: readonly Handle[] = NONE;
  for (const card of seat.equipmentZone.cards) {
    if (state.cards.guise(card).type.slot === slot && !played.cards.includes(card)) replaced = state.cards.alone(card);
  }
  return lay(state, played, seat.equipmentZone, replaced);
}
