import { FINISHED } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import type { Played } from '../define/happenings.js';
import type { ForcedUse } from '../define/requests.js';
import { textField } from '../log/params.js';
import { NONE, among } from '../table/face.js';
import type { Handle } from '../table/face.js';
import { clear } from '../table/moves.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { EVERYONE } from '../table/zone.js';
import type { Zone } from '../table/zone.js';
import { awaits, everyTarget, forbidden } from './legality.js';
import { equip, lay, swap } from './laying.js';
import { move, shift } from './moving.js';
import { countUse, declareUse, resolveUse } from './using.js';

// What plugins hand to the table is checked here, so that a slip is named at once and cannot lose or double a card.

/** One card, several, or none. */
export type Some = Handle | readonly Handle[] | undefined;

/** The cards, less any that lie in `except`. */
export function listed(state: State, some: Some, except?: Zone): Handle[] {
  const given = some === undefined ? NONE : typeof some === 'object' ? some : [some];
  if (!Array.isArray(given)) throw new Error('Expected cards from the table, such as seat.hand.');
  const cards: Handle[] = [];
  for (const card of given as unknown[]) {
    const zone = typeof card === 'number' ? state.cards.zones[card] : undefined;
    if (!zone) throw new Error('Expected cards from the table, such as seat.hand.');
    if (among(cards, card)) throw new Error(`${state.cards.face(card as Handle).name} is listed twice in one move.`);
    if (zone !== except) cards.push(card as Handle);
  }
  return cards;
}

/** A seat that deals out cards which it has looked at sees where each goes. */
function deals({ cards: store }: State, seat: Seat, cards: readonly Handle[]): boolean {
  for (const card of cards)
    if (store.zone(card) !== store.drawPile || !((store.known[card] as number) & seat.bit)) return false;
  return true;
}

/** Moves cards for the running effect. Nothing goes to the dead. */
export function send(state: State, some: Some, to: Zone, openly = false): Flow {
  const cards = listed(state, some, to);
  if (cards.length === 0 || to.owner?.alive === false) return FINISHED;
  const by = state.cause?.user;
  const witnesses = openly ? EVERYONE : by && deals(state, by, cards) ? by.bit : 0;
  return move(state, to === state.cards.drawPile ? cards.reverse() : cards, to, by, witnesses);
}

/** Each lot must lie together, so that the other knows where to go. With none on one side, nothing moves. */
export function exchange(state: State, some: Some, others: Some): Flow {
  const [a, b] = [listed(state, some), listed(state, others)];
  if (a.length === 0 || b.length === 0) return FINISHED;
  const [from, to] = [a, b].map((lot) => {
    const zone = state.cards.zone(lot[0] as Handle);
    const held = zone.pile !== undefined || zone === zone.owner?.handZone;
    if (held && lot.every((card) => state.cards.zone(card) === zone)) return zone;
    throw new Error('Each lot of cards in an exchange must come from one hand or pile.');
  }) as [Zone, Zone];
  return from === to ? FINISHED : swap(state, a, from, b, to);
}

/** Lays cards face up in the middle of the table. */
export function turnUp(state: State, some: Some): Flow {
  const cards = listed(state, some, state.cards.processing);
  if (cards.length) state.log?.cards({ type: 'reveals' }, cards);
  if (state.claim?.cards.some((card) => among(cards, card))) state.claim = undefined;
  return shift(state, cards, state.cards.processing, 0);
}

/** Lets one seat, or everyone, see cards where they lie. */
export function show(state: State, some: Some, viewer: Seat | undefined): void {
  const cards = listed(state, some);
  const [first] = cards;
  if (!first) return;
  const { owner, seenBy } = state.cards.zone(first);
  const seen = viewer ? viewer.bit | seenBy : EVERYONE;
  state.cards.show(cards, seen);
  state.cards.pointAt(cards, seen);
  state.log?.cards(owner ? { type: 'shows', by: owner.index } : { type: 'reveals' }, cards, seen);
}

/** Puts equipment in a seat's slot, or a delayed trick in its judgement zone unless one of that name is there. */
export function place(state: State, seat: Seat, what: Handle | Played): Flow {
  const played = typeof what === 'number' ? { card: state.cards.countsAs(what), cards: listed(state, what) } : what;
  const { slot, delayed } = played.card.type;
  if (!slot && !delayed) throw new Error(`${played.card.id} is neither equipment nor a delayed trick.`);
  if (!seat.alive || played.cards.length === 0 || (delayed && awaits(state, seat, played.card.id))) return FINISHED;
  state.log?.cards({ type: 'places', to: seat.index }, played.cards);
  return slot ? equip(state, seat, played) : lay(state, played, seat.judgementZone, NONE);
}

export function virtual(state: State, id: string): Played {
  return { card: state.book.card(id).blank, cards: NONE };
}

export function* forceUse(state: State, { user, card, targets, counted, nullifiable = true }: ForcedUse): Flow {
  const played = typeof card === 'string' ? virtual(state, card) : card;
  if (!user.alive || forbidden(state, user, played.card, targets?.[0])) return clear(state, played.cards);
  if (!targets && played.card.type.minTargets) throw new Error(`${played.card.id} needs targets.`);
  const use = declareUse(
    state,
    user,
    played,
    targets ?? (played.card.type.active ? everyTarget(state, user, played.card) : NONE),
  );
  use.nullifiable = nullifiable;
  if (counted) countUse(state, played);
  yield* resolveUse(state, use);
}

/** Adds a line from the running plugin's own text to the log. */
export function say(state: State, field: string): void {
  const { cause } = state;
  const text = textField(cause?.text, field);
  if (!cause || !text) throw new Error(`The plugin's text has no field "${field}".`);
  state.log?.tell({ type: 'says', by: cause.user.index, cause: cause.name, text });
}
