import type { Action, Choice, Outcome, SeriesProgress, Viewer } from '@peachgarden/engine';
import type { Frame } from '../protocol.js';

/** The version of the stored form. */
export const SAVE_VERSION = 1;

/** What it takes to play one round again. */
export interface Round {
  readonly round: number;
  readonly first: number;
  readonly choices: readonly Choice[];
  readonly outcome?: Outcome;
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
}
