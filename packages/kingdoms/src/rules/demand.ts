import { blame } from '@peachgarden/engine';
import type { AskWindow, Message } from '@peachgarden/engine';
import { Activation } from '../abilities/activation.js';
import type { Cause } from '../abilities/activation.js';
import { ALTERING } from '../abilities/altered.js';
import { OCCASION_TRAITS } from '../abilities/card-type.js';
import { FINISHED, waits } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import { listens, openWindow } from '../abilities/windows.js';
import type { Response, Responses } from '../define/card.js';
import type { Need, Played } from '../define/happenings.js';
import { WINDOWS } from '../define/windows.js';
import { seatParam } from '../log/params.js';
import { NONE, among } from '../table/face.js';
import type { Face } from '../table/face.js';
import { clear } from '../table/moves.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { Aim } from '../table/use.js';
import { settleClaim } from './claim.js';
import { canTarget, forbidden, needsRescue } from './legality.js';
import type { Refusal } from './legality.js';
import { shift } from './moving.js';
import { declareUse, resolveUse } from './using.js';

/** A need, with what the rules must know to meet it. */
export class Demand implements Need {
  target: Seat | undefined = undefined;
  /** The seat that the card is played against. */
  against: Seat | undefined = undefined;
  supplied: Played | undefined = undefined;
  occasion: keyof Responses | undefined = undefined;
  /** In live play: the seats that an occasion is put to. */
  asking: AskWindow | undefined = undefined;
  anyDistance = false;
  /** No targets may be added to `target`. */
  only = false;
  /** A played card stays on the table, for whoever asked to use it. */
  keep = false;
  /** How many cards are still needed, counting this one. */
  left = 1;
  met = false;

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
    if (this.mode === 'use' && forbidden(state, user, card, target)) return 'forbidden';
    if (target === undefined) return undefined;
    if (!occasion) return canTarget(state, user, card, target, NONE, this.anyDistance) ? undefined : 'no-target';
    try {
      const { when } = card.type.responds?.[occasion] as Response;
      return when === undefined || when({ table: state.table, user, card, target }) ? undefined : 'unwanted';
    } catch (error) {
      throw blame(card.id, error);
    }
  }
}

/** Whether it is worth opening a prompt. In live play this goes by public facts alone. */
function holds(state: State, seat: Seat, trait: string): boolean {
  const anyCard = state.live || (seat.queries & ALTERING) !== 0;
  if (anyCard ? seat.handZone.cards.length > 0 : state.cards.holds(seat.handZone, trait)) return true;
  return among(seat.makes, trait);
}

/** Whether a seat might meet a need for a trait by any means. */
export function couldAnswer(state: State, seat: Seat, trait: string): boolean {
  return state.hears(WINDOWS.need, seat) || holds(state, seat, trait);
}

/** Shows a card to meet a demand. It has no target and no effect. */
export function* playCard(state: State, seat: Seat, played: Played, keep: boolean): Flow {
  state.count(played.card.type.counter);
  state.log?.play(seat, played);
  yield* shift(state, played.cards, state.cards.processing, 0);
  if (state.hears(WINDOWS.cardPlayed, seat))
    yield* openWindow(state, WINDOWS.cardPlayed, { table: state.table, owner: seat, played });
  if (!keep) clear(state, played.cards);
}

function respond(state: State, demand: Demand, played: Played, targets: readonly Seat[]): Flow {
  const { seat, target, occasion, cause } = demand;
  const use = declareUse(state, seat, played, targets);
  if (cause instanceof Aim && (occasion || target === undefined)) use.answering = cause;
  if (occasion) use.response = played.card.type.responds?.[occasion]?.effect;
  return resolveUse(state, use);
}

/** Asks for one card: first from abilities that supply it, then as a real or converted card. It is used or played at once. */
export function* meet(state: State, demand: Demand): Flow<Played | undefined> {
  const { seat, target, occasion, cause } = demand;
  if (!occasion && state.hears(WINDOWS.need, seat))
    yield* openWindow(state, WINDOWS.need, { table: state.table, owner: seat, need: demand });
  let played = demand.supplied;
  let targets: readonly Seat[] = target !== undefined ? target.alone : NONE;
  // The target was settled before anyone was asked to supply the card, and is not checked again.
  if (played !== undefined && !played.card.is(demand.trait)) return void clear(state, played.cards);
  if (!seat.alive) return undefined;
  while (played === undefined) {
    const prompt = state.cardPrompt.for(seat, demand);
    if (state.asks(prompt)) yield prompt;
    if (!prompt.answered) return undefined;
    const aimed = prompt.targets.length ? [...targets, ...prompt.targets] : targets;
    if (prompt.faceDown === undefined) {
      played = { card: prompt.commit(), cards: prompt.cards };
      targets = aimed;
      break;
    }
    const stood = yield* settleClaim(state, prompt, aimed, occasion === undefined);
    // The others have seen an answer, and should think again.
    demand.asking = undefined;
    if (stood) ({ played, targets } = stood);
    else if (!seat.alive || target?.alive === false) return undefined;
  }
  if (cause instanceof Activation && cause.user === seat) cause.announce(state, targets);

  const open = state.occasion;
  state.occasion = undefined;
  const spending =
    demand.mode === 'play' ? playCard(state, seat, played, demand.keep) : respond(state, demand, played, targets);
  if (waits(spending)) yield* spending;
  state.occasion = open;
  demand.met = true;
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
  for (let index = from, reached = -1; index < order.length;) {
    const seat = (demand.seat = order[index] as Seat);
    if (aim === undefined && reached < index && state.hears(WINDOWS.rescue, seat)) {
      reached = index;
      if (listens(seat, WINDOWS.rescue)) demand.asking = undefined;
      yield* openWindow(state, WINDOWS.rescue, { table: state.table, owner: seat, victim: target });
      if (!needsRescue(state, target)) break;
    }
    if (state.live) demand.asking ??= responders(state, order.slice(index), demand.trait);
    if (!mightRespond(state, seat, demand.trait) || (yield* meet(state, demand)) === undefined) index++;
    else if (aim !== undefined || !needsRescue(state, target)) break;
    // Whoever was ready to help before this card was used should think again.
    else demand.asking = undefined;
    // A card that was void may have cost the target its life.
    if (aim === undefined && !target.alive) break;
  }
  state.occasion = outer;
  if (aim?.cancelled && aim.use.answering === undefined) state.log?.aim('cancelled', aim, target);
}

/** Those who can be asked together. A seat whose own ability comes before its cards begins another group. */
function responders(state: State, seats: readonly Seat[], trait: string): AskWindow {
  const next =
    trait === OCCASION_TRAITS.dying ? seats.findIndex((seat, at) => at > 0 && listens(seat, WINDOWS.rescue)) : -1;
  const asked = (next < 0 ? seats : seats.slice(0, next)).filter((seat) => mightRespond(state, seat, trait));
  return { seats: asked.map(({ index }) => index), response: true };
}

function mightRespond(state: State, seat: Seat, trait: string): boolean {
  if (seat.alive === false) return false;
  if (trait === OCCASION_TRAITS.trick && state.layout.nullifies === false) return among(seat.makes, trait);
  return holds(state, seat, trait);
}

/** Lets every seat answer a trick that is about to take effect. */
export function offerNullification(state: State, aim: Aim): Flow {
  const order = state.actionOrder();
  for (let index = 0; index < order.length; index++) {
    if (mightRespond(state, order[index] as Seat, OCCASION_TRAITS.trick))
      return goRound(state, 'trick', aim.target, aim, index);
  }
  return FINISHED;
}

/** Lets every seat help the dying, with as many cards as it likes. */
export function offerRescue(state: State, victim: Seat): Flow {
  return goRound(state, 'dying', victim, undefined, 0);
}
