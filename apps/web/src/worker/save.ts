import type { Action, Choice, Outcome, SeriesProgress, Viewer } from '@peachgarden/engine';
import type { Edit, Frame } from '../protocol.js';
import type { Edition } from './edition.js';

/** The version of the stored form. A field that older saves lack is optional. */
export const SAVE_VERSION = 1;

/** What it takes to play one round again. */
export interface Round {
  readonly round: number;
  readonly first: number;
  readonly choices: readonly Choice[];
  readonly outcome?: Outcome;
  /** The cards and players that it was dealt from, since packs may add others later. */
  readonly deck?: readonly string[];
  readonly pool?: readonly string[];
  /** Its whole record, if packs were loaded by URL: once they are edited, its choices may play out differently. */
  readonly record?: string;
}

/** A series in mid-play. It holds secrets, so it never leaves the worker except for the browser's own storage. */
export interface Save {
  readonly version: typeof SAVE_VERSION;
  readonly setup: Frame['setup'];
  /** As it stood when the current round was dealt. */
  readonly progress: SeriesProgress;
  readonly current: Round;
  /** The picks since the last whole choice: lone passes, then a person's draft. */
  readonly tail: readonly Action[];
  readonly earlier: readonly Round[];
  readonly viewer: Viewer;
  /** Suspected roles, by the seat that suspects and the seat suspected. */
  readonly marks: Readonly<Record<string, Frame['marks']>>;
  /** The score with the current round in it, once that is over. */
  readonly scored?: SeriesProgress;
  /** Each seat that has chosen to pass on a topic, with that topic. */
  readonly muted?: readonly (readonly [number, string | undefined])[];
  readonly paused?: boolean;
  readonly edition?: Edition;
  readonly edit?: Edit;
}
