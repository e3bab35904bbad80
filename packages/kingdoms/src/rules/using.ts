import { enterEffect, leaveEffect } from '../abilities/activation.js';
import type { Hook } from '../abilities/hook.js';
import { FINISHED, waits } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import type { Played } from '../define/happenings.js';
import { WINDOWS } from '../define/windows.js';
import type { Moment } from '../define/windows.js';
import { NONE } from '../table/face.js';
import { clear } from '../table/moves.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { Use } from '../table/use.js';
import type { Aim } from '../table/use.js';
import { aimAt, effective, fixTargets, stopIgnoring, targetsHeard } from './aiming.js';
import { Demand, couldAnswer, meet, offerNullification } from './demand.js';
import { expireMarks } from './marks.js';
import { equip, lay } from './laying.js';
import { shift } from './moving.js';

const { cancelled, cardDeclared, cardUsed, useFinished } = WINDOWS;

// The steps of using a card, in order. Those from NEXT_AIM to AFTER_EFFECT repeat for each target.
const DECLARE = 0;
const SPEND = 1;
const ON_USE = 2;
const FIX_TARGETS = 3;
const BEGIN = 4;
const NEXT_AIM = 5;
const ANSWER = 6;
const ANSWERED = 7;
const EFFECT = 8;
const AFTER_EFFECT = 9;
const FINISH = 10;
const CLEAN_UP = 11;
const OVER = 12;

/** A use with its targets in action order, ready for `resolveUse`. */
export function declareUse(state: State, user: Seat, { card, cards }: Played, targets: readonly Seat[]): Use {
  const use = new Use(state.table, user, card, cards);
  use.aims = aimAt(state, use, targets);
  return use;
}

/** Counts a use toward its card's limit for this play phase. */
export function countUse(state: State, { card }: Played): void {
  const { limitId } = card.type;
  if (limitId !== undefined) state.done = { what: limitId, earlier: state.done };
}

export function beginUse(state: State, use: Use): void {
  use.outer = state.use;
  use.cause = state.cause;
  state.use = use;
  state.useDepth++;
}

export function endUse(state: State, use: Use): void {
  clear(state, use.cards);
  if (use.revealed.length) clear(state, use.revealed);
  if (state.fleeting) expireMarks(state, 'use', state.useDepth);
  state.use = use.outer;
  state.useDepth--;
}

function window(state: State, hook: Hook<Moment<'cardUsed'>>, use: Use): Flow {
  return state.hears(hook, use.user) ? openWindow(state, hook, { table: state.table, owner: use.user, use }) : FINISHED;
}

/** Equipment and delayed tricks go in front of their target, and stop there. Other cards go to the middle. */
function spend(state: State, use: Use): Flow {
  const { slot, delayed } = use.card.type;
  if (use.response !== undefined || use.aims.length === 0 || !(slot || delayed !== undefined))
    return shift(state, use.cards, state.cards.processing, 0);
  const { target } = use.aims[0] as Aim;
  use.step = CLEAN_UP;
  if (!target.alive) return shift(state, use.cards, state.cards.processing, 0);
  return slot ? equip(state, target, use) : lay(state, use, target.judgementZone, NONE);
}

/** Moves on to the next target that the card can affect, and lets everyone answer it there if it is a trick. */
function nextAim(state: State, use: Use): Flow {
  if (use.current !== undefined) stopIgnoring(use.current);
  const aim = (use.current = use.next < use.aims.length ? use.aims[use.next++] : undefined);
  if (aim === undefined) use.step = FINISH;
  else if (aim.target.alive === false || !(use.response !== undefined || effective(state, aim))) use.step = NEXT_AIM;
  else if (use.card.type.trick && use.nullifiable) return offerNullification(state, aim);
  return FINISHED;
}

/** Asks the target for the next of the cards that cancel an aim, each as a separate need. */
function demandAnswer(state: State, aim: Aim, trait: string, given: number): Flow {
  const { use } = aim;
  if (given >= aim.answers) {
    aim.cancelled = true;
    return FINISHED;
  }
  const demand = (use.demand = new Demand(aim.target, trait, 'use', aim));
  demand.left = aim.answers - given;
  use.given = given;
  return meet(state, demand) as Flow;
}

function offerAnswer(state: State, aim: Aim): Flow {
  const trait = aim.card.type.cancelledBy;
  if (trait === undefined || aim.use.response !== undefined || !aim.answerable || aim.cancelled) return FINISHED;
  return couldAnswer(state, aim.target, trait) ? demandAnswer(state, aim, trait, 0) : FINISHED;
}

function afterAnswer(state: State, use: Use, aim: Aim): Flow {
  const { demand } = use;
  use.demand = undefined;
  if (demand?.met === true) {
    use.step = ANSWERED;
    return demandAnswer(state, aim, demand.trait, use.given + 1);
  }
  if (!aim.cancelled) return FINISHED;
  stopIgnoring(aim);
  return openWindow(state, cancelled, { table: state.table, owner: aim.user, aim });
}

/**
 * Takes steps until one has to wait. It is a list of steps, not a generator, so that a use that waits for nobody needs
 * none.
 */
export function proceed(state: State, use: Use): Flow {
  while (use.step < OVER) {
    const flow = takeStep(state, use);
    if (waits(flow)) return flow;
  }
  return FINISHED;
}

function takeStep(state: State, use: Use): Flow {
  const aim = use.current as Aim;
  switch (use.step++) {
    case DECLARE:
      return window(state, cardDeclared, use);
    case SPEND:
      return spend(state, use);
    case ON_USE:
      return window(state, cardUsed, use);
    case FIX_TARGETS:
      if (use.aims.length > 0 && use.response === undefined)
        return targetsHeard(state, use) ? fixTargets(state, use) : FINISHED;
      use.step = NEXT_AIM;
      return FINISHED;
    case BEGIN: {
      const { begin } = use.card.type;
      if (begin === undefined) return FINISHED;
      use.step = AFTER_EFFECT;
      return enterEffect(state, use.aims[0] as Aim, begin, use);
    }
    case NEXT_AIM:
      return nextAim(state, use);
    case ANSWER:
      return offerAnswer(state, aim);
    case ANSWERED:
      return afterAnswer(state, use, aim);
    case EFFECT: {
      const effect = use.response ?? use.card.type.effect;
      if (effect !== undefined && !aim.cancelled && aim.target.alive) return enterEffect(state, aim, effect, aim);
      use.step = NEXT_AIM;
      return FINISHED;
    }
    case AFTER_EFFECT:
      leaveEffect(state, use.cause);
      use.step = NEXT_AIM;
      return FINISHED;
    case FINISH:
      return window(state, useFinished, use);
    default:
      endUse(state, use);
      return FINISHED;
  }
}

/** Takes the steps of a use up to the first that has to wait. Run that, and then `proceed`, for as long as either waits. */
export function startUse(state: State, use: Use): Flow {
  beginUse(state, use);
  state.count(use.card.type.counter);
  state.log?.use(use);
  return proceed(state, use);
}

function* waitOut(state: State, use: Use, first: Flow): Flow {
  for (let flow = first; waits(flow); flow = proceed(state, use)) yield* flow;
}

/** Uses a card, through all its steps. */
export function resolveUse(state: State, use: Use): Flow {
  const flow = startUse(state, use);
  return waits(flow) ? waitOut(state, use, flow) : flow;
}
