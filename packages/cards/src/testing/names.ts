import { SKILL_PREFIX, cardName, parseCardName } from '@peachgarden/engine';
import type { Action, PromptView } from '@peachgarden/engine';

/**
 * One pick, as a test names it: a seat; a card such as `kill♠7`, or `kill` for any copy; the id of a skill or of
 * equipment; an option; `hand` for a random card from another seat's hand; or any pick exactly as it is offered.
 */
export type Named = string | { readonly index: number };

/** The pick on offer that a name stands for. */
export function resolve(named: Named, offered: readonly Action[]): Action | undefined {
  if (typeof named !== 'string') return offered.find((action) => action === `seat:${named.index}`);
  const [, prefix = '', bare = ''] = /^(.*:)?(.*)$/s.exec(named) ?? [];
  const copy = parseCardName(bare);
  const isCard = (action: Action): boolean => {
    const [, zone = '', name = ''] = /^(.*:)?(.*)$/s.exec(action) ?? [];
    const card = parseCardName(name);
    if (!card || (prefix ? zone !== prefix : zone === 'recast:')) return false;
    return copy ? cardName(copy) === name : card.id === bare;
  };
  return (
    offered.find((action) => [named, SKILL_PREFIX + named, `option:${named}`].includes(action)) ??
    offered.find(isCard) ??
    offered.find((action) => action.startsWith(`${named}:`) && !parseCardName(action.slice(named.length + 1)))
  );
}

/** Whether a prompt comes from the skill or the equipment with this id, which then needs no pick of its own. */
export function comesFrom({ message }: PromptView, named: Named): boolean {
  const cause = message.params?.cause;
  if (typeof named !== 'string' || typeof cause !== 'object' || !('key' in cause)) return false;
  return cause.key === `skill.${named}.name` || cause.key === `card.${named}.name`;
}
