import { blame } from '@peachgarden/engine';
import type { Owning } from '../define/windows.js';
import type { Hook } from './hook.js';

/** Passes a value through the modifiers of the seat that `question` names. */
export function query<Value, Asked extends Owning>(hook: Hook<Asked>, value: Value, question: Asked): Value {
  const { owner } = question;
  for (const held of owner.abilities) {
    const modifier = held.ability.queries & hook.bit ? held.ability.modifiers[hook.index] : undefined;
    if (modifier === undefined || owner.hasUseOf(held) === false) continue;
    try {
      value = modifier(value, question) as Value;
    } catch (error) {
      throw blame(held.ability.plugin, error);
    }
  }
  return value;
}
