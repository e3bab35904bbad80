import type { Message } from '@peachgarden/engine';
import { Activation, NONE, blame, openWindow, seatParam } from '@peachgarden/engine/table';
import type { Cause, Face, Flow, Handle, Seat } from '@peachgarden/engine/table';
import type { Response, Responses } from '../define/card.js';
import { WINDOWS } from '../define/windows.js';
import type { Need, Played } from '../happenings.js';
import { OCCASION_BITS, OCCASION_TRAITS, rulesOf, waysOf } from '../setup/rulebook.js';
import type { State } from '../state.js';
import { Aim } from '../use.js';
import { canTarget } from './legality.js';
import type { Refusal } from './legality.js';
import { clear, shift } from './moving.js';
import { tellCard } from './telling.js';
import { declareUse, resolveUse } from './using.js';

/** A need, with what the rules must know to meet it. */
export class Demand implements Need {
  target: Seat | undefined = undefined;
  supplied: Played | undefined = undefined;
  occasion: keyof Responses | undefined = undefined;
  anyDistance = false;
  /** No targets may be added to `target`. */
  only = false;
  /** A played card stays on the table, for whoever asked to use it. */
  keep = false;
  /** How many cards are still needed, counting this one. */
  left = 1;

  constructor(
    public seat: Seat,
    readonly trait: string,
    readonly mode: 'use' | 'play',
    readonly cause: Cause | undefined,
  ) {}

  /** What an occasion is about, for everyone to see. */
  window(): Message {
    const to = seatParam(this.target as Seat);
    if (!(this.cause instanceof Aim) || this.occasion === 'dying') return { key: 'window.dying', params: { to } };
    const { name: card, use } = this.cause;
    return use.answering
      ? { key: 'window.response', params: { card, by: seatParam(use.user), answers: use.answering.name } }
      : { key: 'window.trick', params: { card, to } };
  }

  /** Why a card does not meet it; undefined if it does. */
  refusal(state: State, card: Face): Refusal | undefined {
    const { seat: user, target, occasion } = this;
    if (!card.is(this.trait)) return 'unwanted';
    if (!target) return undefined;
    if (!occasion) return canTarget(state, user, card, target, NONE, this.anyDistance) ? undefined : 'no-target';
    try {
      const { when } = rulesOf(card).responds?.[occasion] as Response;
      return !when || when({ table: state.table, user, card, target }) ? undefined : 'unwanted';
    } catch (error) {
      throw blame(card.id, error);
    }
  }
}

/** Whether it is worth opening a prompt. In live play this goes by public facts alone. */
function holds(state: State, seat: Seat, trait: string): boolean {
  const hand = seat.handZone.cards;
  if (state.live && hand.length > 0) return true;
  const { faces } = state.cards;
  for (let index = 0; index < hand.length; index++) if ((faces[hand[index] as Handle] as Face).is(trait)) return true;
  return seat.ways && converts(seat, trait);
}

function converts(seat: Seat, trait: string): boolean {
  for (const held of seat.abilities)
    for (const { into } of waysOf(held).conversions) if (into.blank.is(trait)) return true;
  return false;
}

/** Whether a seat might meet a need for a trait by any means. */
export function couldAnswer(state: State, seat: Seat, trait: string): boolean {
  return state.hears(WINDOWS.need, seat) || holds(state, seat, trait);
}

/** Shows a card to meet a demand. It has no target and no effect. */
export function* playCard(state: State, seat: Seat, played: Played, keep: boolean): Flow {
  state.count(rulesOf(played.card).counter);
  if (state.listener) tellCard(state, 'rules.plays', seat, played, {});
  const moved = shift(state, played.cards, state.cards.processing, 0);
  if (moved) yield* moved;
  const { cardPlayed } = WINDOWS;
  const window =
    state.hears(cardPlayed, seat) && openWindow(state, cardPlayed, { table: state.table, owner: seat, played });
  if (window) yield* window;
  if (!keep) clear(state, played.cards);
}

function respond(state: State, demand: Demand, played: Played, targets: readonly Seat[]): Flow | undefined {
  const { seat, target, occasion, cause } = demand;
  const use = declareUse(state, seat, played, targets);
  if (cause instanceof Aim && (occasion || !target)) use.answering = cause;
  if (occasion) use.response = rulesOf(played.card).responds?.[occasion]?.effect;
  return resolveUse(state, use);
}

/** Asks for one card: first from abilities that supply it, then as a real or converted card. It is used or played at once. */
export function* meet(state: State, demand: Demand): Flow<Played | undefined> {
  const { seat, target, occasion, cause } = demand;
  if (!occasion && state.hears(WINDOWS.need, seat)) {
    const window = openWindow(state, WINDOWS.need, { table: state.table, owner: seat, need: demand });
    if (window) yield* window;
  }
  let played = demand.supplied;
  let targets: readonly Seat[] = target ? target.alone : NONE;
  // The target was settled before anyone was asked to supply the card, and is not checked again.
  if (played && !played.card.is(demand.trait)) return void clear(state, played.cards);
  if (!seat.alive) return undefined;
  if (!played) {
    const prompt = state.cardPrompt.for(seat, demand);
    if (state.asks(prompt)) yield prompt;
    if (!prompt.answered) return undefined;
    played = { card: prompt.commit(), cards: prompt.cards };
    if (prompt.targets.length) targets = [...targets, ...prompt.targets];
  }
  if (cause instanceof Activation && cause.user === seat) cause.announce(state, targets);

  const open = state.occasion;
  state.occasion = undefined;
  const flow =
    demand.mode === 'play' ? playCard(state, seat, played, demand.keep) : respond(state, demand, played, targets);
  if (flow) yield* flow;
  state.occasion = open;
  return played;
}

/** Goes once round the table in action order. A trick's window closes at the first response; a rescue, at 1 HP. */
function* goRound(state: State, occasion: keyof Responses, target: Seat, aim: Aim | undefined, from: number): Flow {
  const demand = new Demand(target, OCCASION_TRAITS[occasion], 'use', aim);
  const order = state.actionOrder();
  const outer = state.occasion;
  demand.occasion = occasion;
  demand.target = target;
  state.occasion = demand;
  for (let index = from; index < order.length;) {
    const seat = (demand.seat = order[index] as Seat);
    if (!mightRespond(state, seat, occasion) || !(yield* meet(state, demand))) index++;
    else if (aim || target.hp > 0 || !target.alive) break;
  }
  state.occasion = outer;
  if (aim?.cancelled && !aim.use.answering)
    state.listener?.({ key: 'rules.cancelled', params: { card: aim.name, to: seatParam(target) } });
}

/** Most seats hold no response, and most windows are asked about for every seat, so this looks at one field of each card. */
function mightRespond(state: State, seat: Seat, occasion: keyof Responses): boolean {
  if (!seat.alive) return false;
  if (seat.ways && converts(seat, OCCASION_TRAITS[occasion])) return true;
  const hand = seat.handZone.cards;
  if (state.live) return hand.length > 0 && (occasion !== 'trick' || state.layout.nullifies);
  const { faces } = state.cards;
  const bit = OCCASION_BITS[occasion];
  for (let index = 0; index < hand.length; index++)
    if (rulesOf(faces[hand[index] as Handle] as Face).occasions & bit) return true;
  return false;
}

/** Lets every seat answer a trick that is about to take effect. */
export function offerNullification(state: State, aim: Aim): Flow | undefined {
  const order = state.actionOrder();
  for (let index = 0; index < order.length; index++) {
    if (mightRespond(state, order[index] as Seat, 'trick')) return goRound(state, 'trick', aim.target, aim, index);
  }
  return undefined;
}

/** Lets every seat help the dying, with as many cards as it likes. */
export function offerRescue(state: State, victim: Seat): Flow {
  return goRound(state, 'dying', victim, undefined, 0);
}
