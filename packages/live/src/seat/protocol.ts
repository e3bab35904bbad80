// All that passes between a table and a seat. It is plain data, so a worker or a socket can carry it.
import type { Advice } from '@peachgarden/ai/coach';
import type { Action, MatchRecord, Message, Outcome, Param, Starter, View, Viewer } from '@peachgarden/engine';

/** `instant` has no pauses, but still limits the bots' time. `none` has no limit either, so a seed fixes their picks. */
export const PACES = ['slow', 'normal', 'fast', 'instant', 'none'] as const;

/** How fast bots move. */
export type Pace = (typeof PACES)[number];

/** Each pace as a multiple of the usual speed. */
export const SPEEDS: Readonly<Record<Pace, number>> = {
  slow: 0.5,
  normal: 1,
  fast: 2.5,
  instant: Infinity,
  none: Infinity,
};

/** Seconds for an ask. When they run out the seat passes, or a bot chooses for it. */
export interface Clock {
  readonly play: number;
  readonly respond: number;
}

/** A choice that is put to this seat. */
export interface Ask {
  /** Changes with every pick, so that a double tap or a late message answers nothing. */
  readonly id: number;
  readonly actions: readonly Action[];
  /** How many picks of a half-made choice can be taken back. */
  readonly drafted: number;
  /** Milliseconds until the table answers it. Absent if there is no limit. */
  readonly timeLeft?: number;
  /** A short chance to respond, which passes by itself unless `wait` or a first pick asks for the full clock. */
  readonly brief?: boolean;
  /** The pick that accepts a skill which costs nothing, if that is what is asked. */
  readonly free?: Action;
}

/** Where a series stands. */
export interface Score {
  readonly seats: readonly Param[];
  /** By seat. */
  readonly wins: readonly number[];
  /** By seat, once a game that is played for points has been scored. */
  readonly points?: readonly number[];
  readonly draws: number;
}

/** How much of the log a connection has. */
export interface LogPlace {
  /** Changes when earlier lines cease to hold, as in a new round or after an undo. */
  readonly edition: number;
  readonly lines: number;
}

/** A moment at a table, built from one viewer's knowledge. It never holds a seed. */
export interface Update {
  readonly viewer: Viewer;
  readonly view: View;
  /** The lines that are new. */
  readonly log: readonly Message[];
  /** The number of the first of them. At 0, whatever lines came before are to be dropped. */
  readonly from: number;
  readonly edition: number;
  readonly ask?: Ask;
  readonly outcome?: Outcome;
  /** The people who were asked, whether or not they have answered. Where nothing is secret, a bot to move too. */
  readonly waitingFor: readonly number[];
  /** Milliseconds that they have left, unless that could tell who is able to respond. */
  readonly timeLeft?: number;
  /** On a shared device: the seat whose person must take it before anything more is shown. */
  readonly handOver?: number;
  /** The roles that the viewer suspects, by seat. */
  readonly marks: Readonly<Record<number, string>>;

  readonly game: string;
  /** Card games: how many of each card the round is played with, by id. */
  readonly deck?: Readonly<Record<string, number>>;
  /** Who plays each seat: `human`, or an opponent's id with its settings. */
  readonly opponents: readonly string[];
  /** The people whose seats a bot is keeping until they come back. */
  readonly away: readonly number[];
  readonly starter: Starter;
  /** Counted from 0. */
  readonly round: number;
  /** The finished rounds whose records can still be had. */
  readonly rounds: readonly { readonly round: number; readonly outcome: Outcome }[];
  readonly score: Score;
  /** Whether seats know different things. */
  readonly secrets: boolean;
  readonly canUndo: boolean;
  readonly pace: Pace;
  readonly paused: boolean;
}

/** What people do at a table. Those that name an ask give false, and change nothing, once that ask has gone. */
export interface Commands {
  /** Takes back `back` drafted picks, then makes this one. An illegal pick is refused with `InputError`. */
  pick(ask: number, action: Action, back?: number): boolean;
  /** Takes back picks of a half-made choice: one, by default. */
  back(ask: number, picks?: number): boolean;
  /** Passes now, and at every further chance to respond to the same card. */
  mute(ask: number): boolean;
  /** Asks for the full clock in a brief window. Anyone may, so it may be a bluff. */
  wait(ask: number): boolean;
  /** The coach's advice, from this seat's knowledge alone. */
  hint(ask: number): Advice | undefined;
  /** Has an opponent answer an ask. With none named it moves for the bot that is to move, and never for a person. */
  playAs(opponent: string, ask?: number): boolean;
  /** Notes a suspected role against a seat, or rubs the note out. */
  mark(seat: number, role?: string): void;
  /** Takes this seat back from the bot that was keeping it. */
  comeBack(): void;
  /** On a shared device: the person of the seat in `handOver` now holds it. */
  takeDevice(seat: number): void;
  /** On a shared device, where nobody plays or the round is over: changes whose cards are shown. */
  watch(viewer: Viewer): void;
  /** Gives a seat to an opponent, or to `human`, for the rest of the series. */
  reseat(seat: number, opponent: string): void;
  setStarter(starter: Starter): void;
  setPace(pace: Pace): void;
  /** Stops or starts the bots and the clocks. */
  pause(paused: boolean): void;
  /** Shows the bots' next move, and stays paused. */
  step(): void;
  /** Plays on without pauses until a person is asked or the round ends. */
  skip(): void;
  /** Goes back to a person's last choice. Where there are secrets it would let them be seen, so it does nothing. */
  undo(): void;
  /** Deals the next round, if this one is over. */
  nextRound(): void;
  /** A finished round's record: the latest, by default. It holds every secret, so a round in play has none. */
  record(round?: number): MatchRecord;
}

// prettier-ignore
export const COMMANDS = [
  'pick', 'back', 'mute', 'wait', 'hint', 'playAs', 'mark', 'comeBack', 'takeDevice', 'watch',
  'reseat', 'setStarter', 'setPace', 'pause', 'step', 'skip', 'undo', 'nextRound', 'record',
] as const satisfies readonly (keyof Commands)[];
