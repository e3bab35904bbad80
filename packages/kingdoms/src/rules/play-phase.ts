import type { Held, ReadyAction } from '../abilities/ability.js';
import { Activation, runEffect } from '../abilities/activation.js';
import type { Flow } from '../abilities/step.js';
import type { CardPrompt } from '../prompts/card-prompt.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { everyTarget } from './legality.js';
import { draw, shift } from './moving.js';
import { countUse, declareUse, resolveUse } from './using.js';

function* recast(state: State, seat: Seat, cards: readonly Handle[]): Flow {
  state.count(state.cards.face(cards[0] as Handle).type.counter);
  state.log?.cards({ type: 'recasts', by: seat.index }, cards);
  yield* shift(state, cards, state.cards.discards, 0);
  yield* draw(state, seat, 1);
}

function* takeAction(state: State, prompt: CardPrompt, held: Held): Flow {
  const { seat, cards, targets } = prompt;
  const { ability } = held;
  const { once, effect } = ability.play as ReadyAction;
  const { changes, futile } = state;
  const activation = new Activation(seat, held);
  if (once) state.done = { what: ability, earlier: state.done };
  activation.announce(state, targets);
  state.cards.pick(cards, seat.bit);
  yield* runEffect(state, activation, effect, { table: state.table, owner: seat, cards, targets });
  state.futile = state.changes === changes ? { what: ability, earlier: futile } : undefined;
}

/** Carries out what the turn seat chose to do in its play phase. */
export function perform(state: State, prompt: CardPrompt): Flow {
  const { seat, way, held } = prompt;
  if (way === 'action') return takeAction(state, prompt, held as Held);
  state.futile = undefined;
  if (way === 'recast') return recast(state, seat, prompt.cards);
  const played = { card: prompt.commit(), cards: prompt.cards };
  const rules = played.card.type;
  const targets = rules.everyTarget ? everyTarget(state, seat, played.card) : prompt.targets;
  const use = declareUse(state, seat, played, rules.names !== undefined ? targets.slice(0, 1) : targets);
  if (rules.names !== undefined) use.named = targets[1];
  countUse(state, played);
  return resolveUse(state, use);
}
