// The questions that a card or a skill words in its own text.
import type { Message, Param } from '@peachgarden/engine';
import type { Ability } from '../abilities/ability.js';
import { Activation } from '../abilities/activation.js';
import type { Cause, Chance } from '../abilities/activation.js';
import type { Windows } from '../define/windows.js';
import { seatParam, textField } from '../log/params.js';
import type { Seat } from '../table/seat.js';
import { Aim } from '../table/use.js';
import { because, chanceOf, explained } from './cause-question.js';
import type { Question } from './prompt.js';
import { situation, windowOf } from './situation.js';

/** What goes on as it would have, when a chance in a window is let go. */
const UNCHANGED: { readonly [Name in keyof Windows]?: string } = {
  beforePhase: 'phase',
  drawPhase: 'draw',
  need: 'need',
  dealingDamage: 'damage',
  takingDamage: 'damage',
  retrial: 'judgement',
};

function asked(text: Cause['text'], chance: Chance | undefined, field?: string): Param {
  const worded = field
    ? textField(text, field)
    : (textField(text, `ask:${windowOf(chance)}`) ?? textField(text, 'ask'));
  return worded ?? textField(text, 'rule') ?? '';
}

/** Says which card or skill asks, whose it is or whom it is on, and what it asks: a field of its text, or else its rule. */
export function causeMessage(cause: Cause | undefined, seat: Seat, field?: string): Message {
  const params = { cause: cause?.name ?? '', text: asked(cause?.text, chanceOf(cause), field) };
  if (cause && cause.user !== seat)
    return explained(cause, seat, { key: 'prompt.cause-from', params: { ...params, by: seatParam(cause.user) } });
  const targets = cause instanceof Aim ? [cause.target] : cause instanceof Activation ? cause.targets : [];
  const on = targets.filter((target) => target !== seat).map(seatParam);
  return explained(
    cause,
    seat,
    on.length ? { key: 'prompt.cause-on', params: { ...params, on } } : { key: 'prompt.cause', params },
  );
}

/** Asks whether to use an ability, or which of several to use first. */
export function skillQuestion(seat: Seat, abilities: readonly Ability[], chance: Chance, optional: boolean): Question {
  const [only, second] = abilities;
  const message: Message =
    only && !second
      ? { key: 'prompt.skill', params: { skill: only.name, rule: asked(only.text, chance) } }
      : { key: 'prompt.skill-order' };
  const name = windowOf(chance);
  const unchanged = (name && UNCHANGED[name]) ?? (second ? 'skills' : 'skill');
  return {
    message: because(situation(chance, seat), message),
    ...(optional && { decline: { key: `decline.${unchanged}` } }),
  };
}
