import type { Message, Param } from '@peachgarden/engine';
import { Activation } from '../abilities/activation.js';
import type { Cause, Chance } from '../abilities/activation.js';
import { textField } from '../log/params.js';
import type { Seat } from '../table/seat.js';
import { Aim } from '../table/use.js';
import { situation, windowOf } from './situation.js';

/** The chance that set a cause off, if it is a trigger. */
export function chanceOf(cause: Cause | undefined): Chance | undefined {
  return cause instanceof Activation ? cause.chance : undefined;
}

/** Puts a reason before a question. The question's values stay where a program can read them. */
export function because(why: Param | undefined, message: Message): Message {
  return why ? { key: 'prompt.because', params: { ...message.params, why, message } } : message;
}

/** Puts before a question what set its cause off, or what the cause tells the other seats that it asks. */
export function explained(cause: Cause | undefined, seat: Seat, message: Message): Message {
  const own = cause?.user !== seat && textField(cause?.text, 'why');
  const chance = chanceOf(cause);
  // Once the ability is under way, the phase may have been skipped.
  const outdated = cause instanceof Activation && cause.announced && windowOf(chance) === 'beforePhase';
  return outdated ? message : because(own || (chance && situation(chance, seat)), message);
}

/** What a pass leads to, in the cause's own words. If it has none, another seat is shown the rule that decides. */
export function declined(cause: Cause | undefined, seat: Seat, field = 'ask'): Message {
  const text = textField(cause?.text, `declined:${field}`) ?? textField(cause?.text, 'declined');
  if (text) return { key: 'decline.text', params: { text } };
  const rule = (cause instanceof Aim || cause?.user !== seat) && textField(cause?.text, 'rule');
  return rule ? { key: 'decline.rule', params: { rule } } : { key: 'decline.skill' };
}
