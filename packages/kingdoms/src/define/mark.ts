import type { Localized, PluginText, Random } from '@peachgarden/engine';
import type { Abilities } from './abilities.js';
import type { General, SkillDefinition } from './general.js';

/**
 * How long a mark stays: until the end of the current use of a card, phase or turn, or until it is removed. A `round`
 * ends when the seat whose card or skill set the mark begins its next turn, or dies.
 */
export type Lifetime = 'use' | 'phase' | 'turn' | 'round' | 'game';

/**
 * A number that the table keeps for a seat, with any abilities that the seat has while it bears it. All lasting state
 * lives in marks and piles, so that it forks and replays.
 */
export interface MarkDefinition extends Abilities {
  readonly id: string;
  readonly lasts: Lifetime;
  /** With text it is shown on the seat; without, it is only bookkeeping. */
  readonly text?: Localized<PluginText>;
  /** Makes its value known to its seat alone, and deals one afresh for a world that another seat imagines. */
  readonly secret?: (random: Random) => number;
  /** Skills, or their ids, that a seat has while it bears the mark. */
  readonly lends?: readonly (SkillDefinition | string)[];
  /** Traits of the equipment and skills that have no effect for a seat while it bears the mark. */
  readonly disables?: readonly string[];
}

/** A pile that a plugin keeps beside a seat. Its cards are discarded when the seat dies. */
export interface Pile {
  readonly id: string;
  readonly text: Localized<PluginText>;
  /** Face down: only its owner sees the faces. Its size is public either way. */
  readonly hidden?: boolean;
  /** Makes it a secret pile of generals, and says which it may hold. Fill it with `table.drawGenerals`. */
  readonly generals?: (general: General) => boolean;
}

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

/** A seat that is face down when its turn comes turns face up instead, and has no turn. */
export const faceDown = defineMark({
  id: 'face-down',
  lasts: 'game',
  text: {
    en: { name: 'Face down', rule: 'Turns face up instead of taking the next turn.' },
    'zh-CN': { name: '翻面', rule: '下个回合到来时改为翻回正面，不进行该回合。' },
  },
});
