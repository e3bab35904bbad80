import type { RunOptions } from '../batches/run-job.js';
import type { Mishaps } from '../jobs/mishaps.js';
import type { Reference } from '../trial/plan.js';
import type { Shipped } from '../trial/shipped.js';
import type { Trial } from '../trial/verdict.js';
import type { Range } from './range.js';
import type { CardWorth, Worth } from './worth.js';

/** Where a balance job runs, and who hears of it. */
export interface BalanceOptions extends RunOptions {
  /** Called after each deal of a trial. Its intervals are wide enough to hold whenever one chooses to stop. */
  readonly onInterim?: (trials: readonly Trial[]) => void;
}

/** What each card, general, role and seat is worth. */
export interface BalanceResult {
  readonly game: string;
  readonly seed: number;
  /** Who played, with their settings. */
  readonly opponents: readonly string[];
  readonly deals: number;
  /** All the games played, and all the picks put to an opponent in them. */
  readonly games: number;
  readonly decisions: number;
  /** Of the games with nothing on trial. */
  readonly meanTurns: number;
  /** The answer about each card and general on trial. Empty if each card of the deck was played in turn instead. */
  readonly trials: readonly Trial[];
  /** Whether it stopped short of its margin, because all on trial were plainly flagged. */
  readonly early: boolean;
  readonly reference: Reference;
  /** Best first. */
  readonly cards: readonly CardWorth[];
  /** Null if there is no other card to hold those on trial against. */
  readonly range: Range | null;
  readonly seats: readonly Worth[];
  readonly roles: readonly Worth[];
  readonly generals: readonly Worth[];
  /** For a survey: all that it counted, as the shipped figures keep it. */
  readonly counts?: Pick<Shipped, 'table' | 'survey'>;
  readonly mishaps: Mishaps;
}
