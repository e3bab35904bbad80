import type { Action, MatchRecord, RandomState, SeriesConfig, SeriesProgress, Viewer } from '@peachgarden/engine';

/** Version 1 was the page's own, which migrates it. */
export const SAVE_VERSION = 2;

/** What is played, and by whom. */
export type TableConfig = Omit<SeriesConfig, 'live' | 'timeLimit' | 'progress' | 'readFile'>;

/** A round as far as it has been shown. */
export interface SavedRound {
  /** It names its own deck and generals, so it goes on the same after others are added. */
  readonly record: MatchRecord;
  /** The lone passes since its last choice. */
  readonly passes: number;
  /** By seat: where its bot's chance has got to. */
  readonly streams: readonly (RandomState | null)[];
}

/** A person's answer, half made or held. */
export interface SavedAsk {
  readonly seat: number;
  readonly id: number;
  readonly picks: readonly Action[];
  /** They have asked for the full clock. */
  readonly waited: boolean;
}

/** What a table keeps about one seat's person. */
export interface Person {
  /** How many ask ids they have been given. It is counted by seat, so that an id tells nothing of anyone else. */
  asked: number;
  /** Clocks that have run out in a row. */
  timeouts: number;
  away: boolean;
  /** The roles that they suspect, by seat. */
  marks: Readonly<Record<number, string>>;
  /** The topic that they have chosen to pass on. */
  muted?: string;
}

/** All that it takes to rebuild a table, as JSON. It holds every secret, so never hand it to a seat. */
export interface TableSave {
  readonly version: typeof SAVE_VERSION;
  /** With the seed and every seat filled in. */
  readonly config: TableConfig;
  /** As it stood when this round was dealt. */
  readonly progress: SeriesProgress;
  /** As it stands with this round in it, once that is over. */
  readonly scored?: SeriesProgress;
  /** Absent until it is dealt. */
  readonly round?: SavedRound;
  readonly asks: readonly SavedAsk[];
  readonly people: readonly Readonly<Person>[];
  /** Finished rounds. Each stays the same object from save to save, so a store need write it only once. */
  readonly earlier: readonly { readonly round: number; readonly record: MatchRecord }[];
  readonly edition: number;
  readonly paused: boolean;
  /** Whose cards a shared device shows while nobody plays. */
  readonly watching: Viewer;
}
