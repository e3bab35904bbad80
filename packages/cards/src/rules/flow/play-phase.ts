import { Activation, EVERYONE, cardsEvent, runEffect, seatParam } from '@peachgarden/engine/table';
import type { Flow, Handle, Held, Seat } from '@peachgarden/engine/table';
import { rulesOf, waysOf } from '../setup/rulebook.js';
import type { RuledAction } from '../setup/rulebook.js';
import type { State } from '../state.js';
import type { CardPrompt } from './card-prompt.js';
import { everyTarget } from './legality.js';
import { draw, shift } from './moving.js';
import { countUse, declareUse, resolveUse } from './using.js';

function* recast(state: State, seat: Seat, cards: readonly Handle[]): Flow {
  state.count(rulesOf(state.cards.face(cards[0] as Handle)).counter);
  state.listener?.(cardsEvent(state, 'rules.recasts', { by: seatParam(seat) }, cards, EVERYONE));
  yield* shift(state, cards, state.cards.discards, 0) ?? [];
  yield* draw(state, seat, 1) ?? [];
}

function* takeAction(state: State, prompt: CardPrompt, held: Held): Flow {
  const { seat, cards, targets } = prompt;
  const ability = waysOf(held);
  const { once, effect } = ability.play as RuledAction;
  const { changes, futile } = state;
  const activation = new Activation(seat, held);
  if (once) state.done = { what: ability, earlier: state.done };
  activation.announce(state, targets);
  state.cards.pick(cards, seat.bit);
  const flow = runEffect(state, activation, effect, { table: state.table, owner: seat, cards, targets });
  if (flow !== undefined) yield* flow;
  state.futile = state.changes === changes ? { what: ability, earlier: futile } : undefined;
}

/** Carries out what the turn seat chose to do in its play phase. */
export function perform(state: State, prompt: CardPrompt): Flow | undefined {
  const { seat, way, held } = prompt;
  if (way === 'action') return takeAction(state, prompt, held as Held);
  state.futile = undefined;
  if (way === 'recast') return recast(state, seat, prompt.cards);
  const played = { card: prompt.commit(), cards: prompt.cards };
  const rules = rulesOf(played.card);
  const targets = rules.everyTarget ? everyTarget(state, seat, played.card) : prompt.targets;
  const use = declareUse(state, seat, played, rules.names !== undefined ? targets.slice(0, 1) : targets);
  if (rules.names !== undefined) use.named = targets[1];
  countUse(state, played);
  return resolveUse(state, use);
}
