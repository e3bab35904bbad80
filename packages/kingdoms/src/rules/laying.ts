// The moves that go beyond drawing, using and discarding.
import { FINISHED } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import type { Played } from '../define/happenings.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import { clear, moveCards, topCards } from '../table/moves.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Zone } from '../table/zone.js';
import { afterMove, leavings } from './leaving.js';
import { draw, noticed, runOut, shift } from './moving.js';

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
