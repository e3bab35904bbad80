import type { Outcome } from '../match/outcome.js';
import type { Gift } from '../plugins/game.js';
import type { OptionValues } from '../plugins/options.js';
import type { Action } from '../position/actions.js';
import type { GameEvent } from '../position/events.js';
import type { Seed } from '../random/random.js';
import type { Param } from '../text/message.js';

/** The value of every record's `format` field. */
export const RECORD_FORMAT = 'peachgarden-record';

/** The newest version that is read. It adds only long seeds, so a record without one is written as version 1. */
export const RECORD_VERSION = 2;

/** One complete answer. Prompts whose only pick was to pass are left out. */
export interface Choice {
  readonly seat: number;
  readonly prompt: string;
  readonly picks: readonly Action[];
}

/** A match as JSON. It holds every secret. Opening one never loads code. */
export interface MatchRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly version: number;
  readonly game: string;
  readonly options: OptionValues;
  readonly packs: readonly { readonly id: string; readonly version: string }[];
  /** Card games: every card, by a name such as `kill♠7`. */
  readonly deck?: readonly string[];
  /** The ids of the players that could be dealt. */
  readonly pool?: readonly string[];
  readonly give?: readonly Gift[];
  readonly seats: readonly { readonly name: Param; readonly opponent: string }[];
  readonly seed: Seed;
  readonly first: number;
  readonly choices: readonly Choice[];
  readonly events: readonly GameEvent[];
  /** Absent if the match is unfinished. */
  readonly outcome?: Outcome;
}
