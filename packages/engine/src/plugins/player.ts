import type { Localized } from '../text/message.js';
import type { Plugin, PluginText } from './plugin.js';

/** One of a player's skills. A game's rules add what it does. Its text is found under `skill.ID.FIELD`. */
export interface Skill {
  readonly id: string;
  readonly text: Localized<PluginText>;
}

/** Who a seat plays as. The table keeps the seat's HP, hand and death. */
export interface Player extends Plugin {
  /** Maximum HP. */
  readonly hp: number;
  readonly skills?: readonly Skill[];
  /** Whose side it is on in the story. The text is under `kingdom.ID`. */
  readonly kingdom?: string;
  readonly gender?: 'male' | 'female';
  /** A URL for its portrait. */
  readonly picture?: string;
}
