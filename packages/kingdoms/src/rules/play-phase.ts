import type { Held, ReadyAction } from '../abilities/ability.js';
import { Activation, enterEffect, leaveEffect, toldTo } from '../abilities/activation.js';
import { waits } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import type { Played } from '../define/happenings.js';
import type { CardPrompt } from '../prompts/card-prompt.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Use } from '../table/use.js';
import { settleClaim } from './claim.js';
import { everyTarget } from './legality.js';
import { recast } from './laying.js';
import { countUse, declareUse, resolveUse, startUse } from './using.js';

function actionTargets({ table }: State, { seat, targets }: CardPrompt, { everyTarget }: ReadyAction): readonly Seat[] {
  if (everyTarget === undefined) return targets;
  return everyTarget === 'self' ? seat.alone : everyTarget === 'everyone' ? table.living : table.others(seat);
}

function* takeAction(state: State, prompt: CardPrompt, held: Held): Flow {
  const { seat, cards } = prompt;
  const { ability } = held;
  const { once, effect } = ability.play as ReadyAction;
  const targets = actionTargets(state, prompt, ability.play as ReadyAction);
  const { changes, futile, cause, table } = state;
  const activation = new Activation(seat, held);
  if (once) state.done = { what: ability, earlier: state.done };
  activation.announce(state, targets);
  state.cards.pick(cards, seat.bit);
  const rest = enterEffect(state, activation, effect, toldTo(held, { table, owner: seat, cards, targets }));
  if (waits(rest)) yield* rest;
  leaveEffect(state, cause);
  state.futile = state.changes === changes ? { what: ability, earlier: futile } : undefined;
}

function freeUse(state: State, seat: Seat, played: Played, picked: readonly Seat[]): Use {
  const rules = played.card.type;
  const targets = rules.everyTarget ? everyTarget(state, seat, played.card) : picked;
  const use = declareUse(state, seat, played, rules.names !== undefined ? targets.slice(0, 1) : targets);
  if (rules.names !== undefined) use.named = targets[1];
  countUse(state, played);
  return use;
}

function* useFaceDown(state: State, prompt: CardPrompt): Flow {
  const { seat } = prompt;
  const stood = yield* settleClaim(state, prompt, prompt.targets, true);
  if (stood) yield* resolveUse(state, freeUse(state, seat, stood.played, stood.targets));
}

/** Sets about what the turn seat chose to do in its play phase. A use that this leaves in `state.use` must `proceed`. */
export function perform(state: State, prompt: CardPrompt): Flow {
  const { seat, way, held, cards } = prompt;
  if (way === 'action') return takeAction(state, prompt, held as Held);
  state.futile = undefined;
  if (way === 'recast') {
    state.count(state.cards.face(cards[0] as Handle).type.counter);
    return recast(state, cards);
  }
  if (prompt.faceDown !== undefined) return useFaceDown(state, prompt);
  return startUse(state, freeUse(state, seat, { card: prompt.commit(), cards }, prompt.targets));
}
