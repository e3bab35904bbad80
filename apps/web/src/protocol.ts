// Everything that passes between the page and the worker that runs the match. It is all plain data, and a frame holds
// only what its viewer may know, so a network connection could stand in for the worker.
import type { Advice, Review } from '@peachgarden/ai/coach';
import type { Action, Message, Outcome, Param, View, Viewer } from '@peachgarden/engine';
import type { Content, Library } from '@peachgarden/live/library';

export type { CardInfo, Content, GameInfo, Library, PlayerInfo } from '@peachgarden/live/library';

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
export interface Score {
  readonly seats: readonly Param[];
  /** What each seat is called in this round, such as its general's name. It is shown where it differs. */
  readonly playing?: readonly Param[];
  /** By seat. */
  readonly wins: readonly number[];
  readonly draws: number;
}

/** Why a match is not being kept, or was not found. */
export type StorageTrouble = 'full' | 'blocked' | 'damaged';

/** That packs have changed since a series was saved, and what became of its round. */
export interface Edit {
  readonly packs: readonly string[];
  /** It stands as played; it was taken back some moves; it was dealt afresh; or it was over, and the next was dealt. */
  readonly effect: 'kept' | 'undone' | 'dealt' | 'filed';
}

/** A moment of a match, through one viewer's eyes. */
export interface Frame {
  /** With the seed and every seat filled in. */
  readonly setup: Setup & { readonly opponents: readonly string[] };
  readonly viewer: Viewer;
  readonly view: View;
  /** The log from line `from` on. It starts again from 0 when earlier lines no longer hold. */
  readonly log: { readonly from: number; readonly events: readonly Message[] };
  /** `hand-over`: the device must pass to the person in seat `toMove`. */
  readonly waiting: 'person' | 'bot' | 'hand-over' | 'over';
  /** Absent while it would tell which bot is being asked. */
  readonly toMove?: number;
  /** The legal picks of the person who is to move. */
  readonly actions: readonly Action[];
  readonly outcome?: Outcome;
  readonly score: Score;
  /** Counted from 0. */
  readonly round: number;
  /** The finished rounds that can still be downloaded. */
  readonly rounds: readonly { readonly round: number; readonly outcome: Outcome }[];
  readonly secrets: boolean;
  readonly canUndo: boolean;
  /** The roles that the viewer suspects, by seat. */
  readonly marks: Readonly<Record<number, string>>;
  readonly paused: boolean;
  /** Until a person's next pick. */
  readonly edit?: Edit;
  /** Where the plugin that aborted the round threw, such as `ambush.ts:12`. */
  readonly thrownAt?: string;
  readonly storage?: StorageTrouble;
}

/** How to begin a series, or take one up again. */
export interface Opening {
  readonly setup: Setup;
  /** The name under which series are kept. Without one, nothing is stored. */
  readonly shelf?: string;
  /** The save to carry on. Otherwise the latest with this set-up is taken, unless `fresh` is set. */
  readonly resume?: string;
  readonly fresh?: boolean;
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

/** A pack's module. The page reads it, since the policy of the worker that runs it allows no request. */
export interface PackSource {
  readonly url: string;
  /** Empty if it could not be read. */
  readonly text: string;
}

/** What the page may ask of the worker. */
export interface Commands {
  /** Names the packs to load beside the built-in ones. It comes first. */
  plug(packs: readonly PackSource[], trace: boolean): void;
  /** Without `full`, only what the home screen needs. */
  library(full: boolean): Library;
  /** Checks a set-up, and fills in its seats. If an option has changed their number, the opponents are fitted to it. */
  preview(setup: Setup): { opponents: readonly string[]; seats: readonly Param[] };
  readDeck(file: Uint8Array): string[];
  saved(shelf: string): { series: SavedSeries[]; storage?: StorageTrouble };
  forget(id: string): StorageTrouble | undefined;
  /** Puts back a save that this worker was told to forget. */
  restore(id: string): StorageTrouble | undefined;

  open(opening: Opening): { saveId: string; library: Library; frame: Frame };
  /** Takes back `back` drafted picks, then makes this one if there is one. */
  pick(action: Action | undefined, back: number): Frame;
  /**
   * Lets bots play until there is something to show, or, in a `hurry`, for a good while. They have `thinking`
   * milliseconds between them. With a `standIn`, that opponent chooses for them.
   */
  advance(hurry: boolean, thinking?: number, standIn?: string): Frame;
  /** Goes back to before the last `advance`, whose frame was never shown. False if it cannot. */
  recall(): boolean;
  /** Saves whether the bots are paused. */
  pause(paused: boolean): void;
  /** Has an opponent make one whole choice for the person who is to move. */
  playAs(opponent: string): Frame;
  /** Passes now, and at every further prompt to respond to the same card. */
  mute(): Frame;
  /** The person whose choice it is now holds the device. */
  takeDevice(): Frame;
  /** Changes whose cards are shown, where nobody is playing. */
  watch(viewer: Viewer): Frame;
  seat(seat: number, opponent: string): Frame;
  setStarter(starter: string): Frame;
  mark(seat: number, role: string | undefined): Frame;
  undo(): Frame;
  next(): Frame;
  abort(plugin: string, reason: string): Frame;
  hint(): Advice;
  /** The text of a finished round's record. */
  record(round: number): string;
  /** Drops the save of the series. If it is played on, it is saved again. */
  quit(): void;

  openRecord(file: string | Uint8Array): OpenedRecord;
  seek(step: number, viewer: Viewer): ReplayFrame;
  review(): Review;
}

/** One command, on its way to the worker. */
export interface Request {
  readonly id: number;
  readonly command: keyof Commands;
  readonly args: readonly unknown[];
}

/** An answer, or a sign of life from a worker that is still busy. */
export type Reply =
  | { readonly id: number; readonly result: unknown }
  | { readonly id: number; readonly problem: Param }
  | { readonly progress: number }
  | { readonly running: string };
