import type { Message, Param } from '@peachgarden/engine';
import { seatParam, textField } from '../log/params.js';
import type { Demand } from '../rules/demand.js';
import type { State } from '../table/state.js';
import { Aim } from '../table/use.js';
import type { Question } from './prompt.js';

function occasionQuestion(state: State, demand: Demand): Question {
  const { occasion, cause } = demand;
  const message = { key: `prompt.${occasion}`, params: { window: demand.window() } };
  const decline = { key: `decline.${occasion}` };
  if (!(cause instanceof Aim)) return { message, decline };
  let { use } = cause;
  while (use.answering) use = use.answering.use;
  const phase = `${state.turns}.${state.phase}.${state.actions}`;
  return { message, decline, topic: `${phase}.${use.card.id}` };
}

/** Words a demand from the names and texts of the cards involved. */
export function demandQuestion(state: State, demand: Demand): Question {
  if (demand.occasion) return occasionQuestion(state, demand);
  const { seat, trait, mode, target, cause, left } = demand;
  const wanted: Param = state.book.find(trait) ? { key: `card.${trait}.name` } : trait;
  const params = {
    wanted,
    ...(cause && { cause: cause.name, by: seatParam(cause.user) }),
    ...(target && { to: seatParam(target) }),
  };
  const declined = textField(cause?.text, 'declined');
  const decline: Message = declined ? { key: 'decline.text', params: { text: declined } } : { key: 'decline.answer' };
  const own = cause?.user === seat ? 'own-' : '';
  const message = { key: `prompt.${target ? `${own}use-on` : mode === 'use' ? 'cancel' : `${own}play-card`}`, params };
  return { message: left > 1 ? { key: 'prompt.several', params: { message, count: left } } : message, decline };
}
