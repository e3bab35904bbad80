import { declare } from '@peachgarden/engine';
import type { Player, Skill } from '@peachgarden/engine';
import type { Abilities, ForOthers } from './abilities.js';

/** A general's skill. Besides `name` and `rule`, its text may have `ask`, `declined` and labels for its options. */
export interface SkillDefinition extends Skill, Abilities {
  /** It exists only when its general is played by the lord. */
  readonly lord?: boolean;
  /** It can be activated once in a game. */
  readonly limited?: boolean;
  /** It is activated once in a game, as soon as it can be, and its owner is not asked. */
  readonly awakening?: boolean;
  /** Whatever ignores equipment with one of these traits ignores this skill too. */
  readonly traits?: readonly string[];
  readonly others?: ForOthers;
}

/** A Three Kingdoms general. */
export interface General extends Player {
  readonly skills?: readonly SkillDefinition[];
  readonly grants?: readonly SkillDefinition[];
  /** The kingdoms that its seat chooses from, once it is shown. */
  readonly kingdoms?: readonly string[];
  /** Always among those offered to the lord. */
  readonly lord?: boolean;
  /** Never offered, though an option can still seat it. */
  readonly reserved?: boolean;
}

/** Defines a skill, to list in a general's `skills`. */
export function defineSkill(skill: SkillDefinition): SkillDefinition {
  return skill;
}

/** Defines a general: a `Player` plugin. */
export function definePlayer(general: General): General {
  return declare('player', general);
}

/** Puts generals in a set, so that they are dealt only in the games that name it. A released set never changes. */
export function inSet(set: string, generals: readonly General[]): General[] {
  return generals.map((general) => Object.assign(general, { set }));
}
