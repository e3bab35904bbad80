import type { Plugin, Skill } from './plugin.js';

/** Who a seat plays as. The table keeps the seat's HP, hand and death. */
export interface Player extends Plugin {
  /** Maximum HP. */
  readonly hp: number;
  readonly skills?: readonly Skill[];
  /** Whose side it is on in the story. The text is under `kingdom.ID`. */
  readonly kingdom?: string;
  readonly gender?: 'male' | 'female';
  /** The set that it is dealt from. Without one, it may be dealt in every game. The text is under `set.ID.name`. */
  readonly set?: string;
  /** Parts and colours to compose its portrait from. Without them, its kingdom, gender and HP decide. */
  readonly look?: readonly string[];
  /** A URL for its portrait, which is shown in place of its look. */
  readonly picture?: string;
}
