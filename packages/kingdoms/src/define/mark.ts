import type { Mark } from '../table/mark.js';
import type { Pile } from '../table/zone.js';
import type { Abilities } from './abilities.js';

/** A mark, with any abilities that a seat has while it bears it. */
export interface MarkDefinition extends Mark, Abilities {}

interface Part {
  readonly type: 'mark' | 'pile';
  readonly part: MarkDefinition | Pile;
}

const parts = new Map<string, Part>();

/** The marks and piles defined since the last call. No plugin lists its own, so this is how a loader finds them. */
export function definedParts(): Part[] {
  const defined = [...parts.values()];
  parts.clear();
  return defined;
}

/** Defines a mark, to set with `table.mark` and read with `seat.has` or `seat.count`. */
export function defineMark(mark: MarkDefinition): MarkDefinition {
  parts.set(`mark ${mark.id}`, { type: 'mark', part: mark });
  return mark;
}

/** Defines a pile, to fill with `table.store` and read with `seat.pile`. */
export function definePile(pile: Pile): Pile {
  parts.set(`pile ${pile.id}`, { type: 'pile', part: pile });
  return pile;
}

/** Fire and thunder damage to a chained seat unchains it, and spreads to every other chained seat. */
export const chained = defineMark({
  id: 'chained',
  lasts: 'game',
  text: {
    en: { name: 'Chained', rule: 'Fire and thunder damage spreads between chained players, and unchains them.' },
    'zh-CN': { name: '连环', rule: '火焰和雷电伤害会在连环的角色之间传导，并解除连环。' },
  },
});
