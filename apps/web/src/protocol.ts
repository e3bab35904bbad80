// What passes between the page and its worker, besides a seat's own updates and commands. It is all plain data. The page
// picks the seed, so that nothing which the worker sends about a round in play need hold it.
import type { Review } from '@peachgarden/ai/coach';
import type { LessonFrame } from '@peachgarden/cards/lessons';
import type { Action, Lesson, Message, Outcome, Param, View, Viewer } from '@peachgarden/engine';
import type { Effect } from '@peachgarden/live/edited';
import type { Content, Library } from '@peachgarden/live/library';
import type { RoomSeat } from '@peachgarden/live/room';
import type { Commands as SeatCommands, Pace, Score as SeriesScore, Update } from '@peachgarden/live/seat';

export type { Content, GameInfo, Library } from '@peachgarden/live/library';

/** A series, as an address or an element's attributes describe it. It can name no code. */
export interface Setup {
  readonly game: string;
  /** One per seat, or one for every seat. Absent for the game's usual table. */
  readonly opponents?: readonly string[];
  readonly options?: Readonly<Record<string, string>>;
  readonly seed?: string;
  readonly starter?: string;
  /** Ids of cards that start in the first seat's hand. */
  readonly give?: readonly string[];
  /** Replaces the deck. Each entry is a card's name with an optional count, such as `kill♠7*2`. */
  readonly deck?: readonly string[];
}

/** Where a series stands. */
export interface Score extends SeriesScore {
  /** What each seat is called in this round, such as its general's name. It is shown where it differs. */
  readonly playing?: readonly Param[];
}

/** How fast bots move. */
export type Speed = Exclude<Pace, 'none'>;

/** A seat in a server's room, with the texts and pictures of that server's plugins. */
export interface Joined {
  readonly seat: RoomSeat;
  readonly library: Library;
}

/** Why a match is not being kept, or was not found. */
export type StorageTrouble = 'full' | 'blocked' | 'damaged';

/** That packs have changed since a series was saved, and what became of its round. */
export interface Edit {
  readonly packs: readonly string[];
  readonly effect: Effect;
}

/** What the worker adds to an update. */
export interface Notes {
  /** Until a person's next answer. */
  readonly edit?: Edit;
  /** Where the plugin that aborted the round threw, such as `ambush.ts:12`. */
  readonly thrownAt?: string;
  readonly storage?: StorageTrouble;
}

/** How to begin a series, or take one up again. */
export interface Opening {
  readonly setup: Setup;
  /** The name under which series are kept. Without one, nothing is stored. */
  readonly remember?: string;
  /** The save to carry on. Otherwise the latest with this set-up is taken, unless `fresh` is set. */
  readonly resume?: string;
  readonly fresh?: boolean;
}

/** That a plugin hung, and the round is to end in its name. */
export interface Hang {
  readonly plugin: string;
  readonly reason: string;
}

/** A series that has been opened. */
export interface Opened {
  readonly saveId: string;
  /** It goes on from a save, so the spare seed was not used. */
  readonly resumed: boolean;
  /** With their names and values spelt out. */
  readonly options: Setup['options'];
  readonly picksStarter: boolean;
  /** Every opponent that can be called on. */
  readonly opponents: readonly string[];
  readonly content: Content;
}

/** A series that can be carried on. */
export interface SavedSeries {
  readonly id: string;
  readonly setup: Setup;
  readonly score: Score;
  readonly round: number;
  /** Whether a person has made a move in it, or only bots. Absent if nobody has. */
  readonly moved?: 'person' | 'bot';
}

/** A record that has been opened. */
export interface OpenedRecord {
  readonly game: string;
  readonly seats: readonly Param[];
  readonly secrets: boolean;
  /** How many choices can be stepped through; absent if it cannot even be dealt. */
  readonly steps?: number;
  /** Why it does not replay. */
  readonly problem?: Param;
  readonly content: Content;
}

/** A moment of a replay. */
export interface ReplayFrame {
  readonly step: number;
  readonly view?: View;
  readonly outcome?: Outcome;
  readonly events: readonly Message[];
}

/** A lesson, or with no steps a puzzle. */
export interface LessonInfo extends Pick<Lesson, 'text'> {
  readonly key: string;
  readonly pack: string;
  readonly steps: number;
}

/** Every pack's lessons and puzzles. */
export interface Course {
  readonly lessons: readonly LessonInfo[];
  readonly content: Content;
}

/** Opens a lesson by its key, makes a pick in it, or does as the `Attempt` method of that name. */
export type LessonOrder =
  { readonly open: string } | { readonly action?: Action; readonly back: number } | 'go-on' | 'retry' | 'solve';

/** Where a lesson stands. `solution` answers `solve`. */
export type LessonReply = LessonFrame & { readonly solution?: readonly Param[] };

/** A pack's module. The page reads it, since the policy of the worker that runs it allows no request. */
export interface PackSource {
  readonly url: string;
  /** Empty if it could not be read. */
  readonly text: string;
}

/** What the page may ask of the worker. */
export interface Commands extends SeatCommands {
  /** Names the packs to load beside the built-in ones. It comes first. */
  plug(packs: readonly PackSource[], trace: boolean): void;
  /** Without `full`, only what the home screen needs. */
  library(full: boolean): Library;
  /** Checks a set-up, and fills in its seats. If an option has changed their number, the opponents are fitted to it. */
  preview(setup: Setup): { opponents: readonly string[]; seats: readonly Param[] };
  readDeck(file: Uint8Array): string[];
  saved(remember: string): { series: SavedSeries[]; storage?: StorageTrouble };
  forget(id: string): StorageTrouble | undefined;
  /** Puts back a save that this worker was told to forget. */
  restore(id: string): StorageTrouble | undefined;

  /** Opens a table, which holds its bots back at first. `spareSeed` deals a set-up that has no seed and no save. */
  open(opening: Opening, spareSeed: string, pace: Speed, hang?: Hang): Opened;
  /** Starts the updates, after which a seat's commands can be sent. */
  connect(): void;
  hold(held: boolean): void;
  /** Drops the save of the series. If it is played on, it is saved again. */
  quit(): void;

  openRecord(file: string | Uint8Array): OpenedRecord;
  seek(step: number, viewer: Viewer): ReplayFrame;
  /** Without `mistakes` it gives only the chances, and is much quicker. */
  review(mistakes: boolean): Review;

  course(): Course;
  lesson(order: LessonOrder): LessonReply;
}

/** What the worker tells the page unasked. */
export interface News {
  update(update: Update, notes: Notes): void;
  /** Sent each second by an open table, unless a bot is choosing. */
  beat(): void;
  /** Sent each second while the bots' code is on its way, and whenever that has `failed`. */
  fetching(failed: boolean): void;
  /** How much of a review is done. */
  progress(share: number): void;
  /** When tracing: the plugin whose code has been entered. */
  running(plugin: string): void;
}
