import type { Held } from '../abilities/ability.js';
import { FINISHED } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import { openWindow, runParting } from '../abilities/windows.js';
import type { Played } from '../define/happenings.js';
import { WINDOWS } from '../define/windows.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import { moveCards, topCards } from '../table/moves.js';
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
  readonly held: number;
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
      if (!leaving)
        left.push((leaving = { seat, hand: 0, equipment: 0, held: seat.handZone.cards.length, parting: NONE }));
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
  for (const { seat: owner, hand, equipment, held, parting } of left) {
    const emptied = hand > 0 && hand === held;
    yield* openWindow(state, cardsLost, { table, owner, loss: { seat: owner, hand, equipment, emptied } });
    for (const worn of parting) yield* runParting(state, unequipped, worn, owner);
  }
  if (gainer) yield* openWindow(state, cardsGained, { table, owner: gainer, gainer, count });
  clear(state, waiting);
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

/** The cards of two zones change places in one move. Whoever saw a card before still knows it. */
export function* swap(state: State, a: readonly Handle[], from: Zone, b: readonly Handle[], to: Zone): Flow {
  const { known } = state.cards;
  const left = leavings(state, [...a, ...b]);
  const lots = [[a, to] as const, [b, from] as const].filter(([cards]) => cards.length > 0);
  for (const [cards, zone] of lots) state.log?.move(cards, zone, undefined, 0);
  for (const [cards, zone] of lots) moveCards(state, cards, zone, 0);
  for (const card of [...a, ...b]) (known[card] as number) |= from.seenBy | to.seenBy;
  yield* afterMove(state, left, undefined, 0, NONE);
  for (const [{ length }, zone] of lots)
    if (zone === zone.owner?.handZone) yield* afterMove(state, NONE, zone.owner, length, NONE);
}

/** Exchanges cards for new ones. They are neither used nor discarded. */
export function* recast(state: State, cards: readonly Handle[]): Flow {
  const seat = cards[0] && state.cards.zone(cards[0]).owner;
  if (!seat) return;
  state.log?.cards({ type: 'recasts', by: seat.index }, cards);
  yield* shift(state, cards, state.cards.discards, 0);
  yield* draw(state, seat, cards.length);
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
  state.log?.tell({ type: 'out-of-cards' });
  return state.finish(NONE);
}

export function draw(state: State, seat: Seat, count: number): Flow {
  if (count <= 0 || !seat.alive) return FINISHED;
  const cards = topCards(state, count);
  return cards !== undefined ? move(state, cards, seat.handZone, undefined) : runOut(state);
}

/** Turns cards from the draw pile face up on the table. */
export function* reveal(state: State, count: number): Flow<Handle[]> {
  const cards = topCards(state, count) ?? (yield* runOut(state));
  if (count > 0) state.log?.cards({ type: 'reveals' }, cards);
  moveCards(state, cards, state.cards.processing, 0);
  return cards;
}

/** Lets a seat see the top of the draw pile. The cards stay there. */
export function* peek(state: State, seat: Seat, count: number): Flow<Handle[]> {
  const cards = topCards(state, count) ?? (yield* runOut(state));
  state.cards.show(cards, seat.bit);
  state.log?.cards({ type: 'peeks', by: seat.index }, cards, seat.bit);
  return cards;
}

/** Puts a card, as what it counts as, into a zone in front of a seat. Whatever `replaced` holds leaves in the same move. */
export function lay(state: State, { card, cards }: Played, to: Zone, replaced: readonly Handle[]): Flow {
  const laid = cards[0];
  if (!laid) return FINISHED;
  const leaving = cards.length > 1 ? [...cards.slice(1), ...replaced] : replaced;
  const left = noticed(state, cards) || noticed(state, replaced) ? leavings(state, [laid, ...leaving]) : NONE;
  state.log?.move(replaced, state.cards.discards, undefined, 0);
  if (leaving.length) moveCards(state, leaving, state.cards.processing, 0);
  state.cards.treatAs(laid, card.printed ?? card);
  moveCards(state, state.cards.alone(laid), to, 0);
  if (left.length) return afterMove(state, left, undefined, 0, leaving);
  clear(state, leaving);
  return FINISHED;
}

/** Equips a card. It replaces whatever fills its slot. */
export function equip(state: State, seat: Seat, played: Played): Flow {
  const { slot } = played.card.type;
  let replaced: readonly Handle[] = NONE;
  for (const card of seat.equipmentZone.cards) {
    if (state.cards.countsAs(card).type.slot === slot && !played.cards.includes(card))
      replaced = state.cards.alone(card);
  }
  return lay(state, played, seat.equipmentZone, replaced);
}
