import { PASS, SKILL_PREFIX, defineOpponent } from '@peachgarden/engine';
import type { Action, Random, Strategy } from '@peachgarden/engine';

/** Whether a first pick uses a card, and is neither a pass nor a skill. */
export function spendsCard(first: Action): boolean {
  return first !== PASS && !first.startsWith(SKILL_PREFIX);
}

/** A uniform pick that is never a pass while a card is on offer. */
export function eagerPick(actions: readonly Action[], random: Random): Action {
  const last = actions.length - 1;
  const hasCard = actions[last] === PASS && actions.some(spendsCard);
  return actions[random.below(hasCard ? last : actions.length)] as Action;
}

const strategy: Strategy = { choose: (decision) => eagerPick(decision.actions, decision.random) };

/** As `random`, but never passes while it can use or answer with a card. */
export const eager = defineOpponent({
  id: 'eager',
  text: {
    en: { name: 'Eager', rule: 'Picks at random, but never passes while it can use or answer with a card.' },
    'zh-CN': { name: '莽撞', rule: '随机行动，但只要有牌可用、可应，就绝不放弃。' },
  },
  ignoresEvents: true,
  create: () => strategy,
});
