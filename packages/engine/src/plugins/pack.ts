import type { Catalog } from '../text/message.js';
import type { Card } from './card.js';
import type { Game } from './game.js';
import type { Lesson } from './lesson.js';
import type { Opponent } from './opponent.js';
import type { Player } from './player.js';
import { declare } from './plugin.js';

/** The version of the plugin API. It rises when packs gain something that an older engine would ignore. */
export const API_VERSION = 1;

/** A plain definition, or a class for the container to construct. */
export type Provided<T> = T | (new (...dependencies: never[]) => T);

/** A list of plugins. They are resolved in the order below, so a class may inject any earlier type. */
export interface Pack {
  readonly id: string;
  /** Written into records. */
  readonly version: string;
  /** The plugin API that it was written for; 1 if absent. */
  readonly api?: number;
  /** Any of its plugins is left out if another pack has one of that type with its id, or with the id of a skill of its. */
  readonly givesWay?: boolean;
  readonly cards?: readonly Provided<Card>[];
  readonly players?: readonly Provided<Player>[];
  readonly opponents?: readonly Provided<Opponent>[];
  readonly games?: readonly Provided<Game>[];
  /** Lessons and puzzles, in the order in which the page lists them. */
  readonly lessons?: readonly Lesson[];
  /** Text for keys that belong to no one plugin. */
  readonly messages?: Catalog;
}

/** Defines a pack. */
export function definePack(pack: Pack): Pack {
  return declare('pack', pack);
}
