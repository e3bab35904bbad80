import type { Random } from '../random/random.js';
import type { Action } from './actions.js';
import type { Listener, Viewer } from './events.js';
import type { FeatureSink } from './features.js';
import type { Tally } from './tally.js';
import type { View } from './view.js';

/** The value of `toMove` once the game is over. */
export const NOBODY = -1;

/** How a game ended. */
export interface Result {
  /** The seats that won; none in a draw. */
  readonly winners: readonly number[];
  /** Games that are played for points: what each seat gains or loses. */
  readonly points?: readonly number[];
}

/**
 * A question that the rules put to some seats in turn, and that a live table may put to all of them at once. An answer
 * that is held for it stands for as long as the position gives this same object.
 */
export interface AskWindow {
  /** In the order in which they are asked. It follows from public facts alone. */
  readonly seats: readonly number[];
  /** A chance to respond: silence passes, and any other answer closes it. Otherwise every seat answers, in secret. */
  readonly response: boolean;
}

/** What a seat's play suggests of its hidden cards. */
interface HandGuess {
  /** How many of them came too late for the rest of this to apply. */
  readonly fresh: number;
  /** Whether they were left over when it last ended its play. */
  readonly kept: boolean;
  /** The ids of cards that it failed to answer with. */
  readonly lacks: readonly string[];
}

/** What a seat chooses to assume when it imagines a world. */
export interface Guess {
  /** A role for every seat. It must agree with what the seat knows. */
  readonly roles?: readonly string[];
  /** By seat, what its play suggests of its hand. Such hands are dealt more often, and none is ruled out. */
  readonly hands?: readonly (HandGuess | undefined)[];
  /** Whether a card that lies face down is what it is said to be, if it can be. */
  readonly honest?: boolean;
  /** Overrides `Deal.live` in the world. An opponent's worlds are never live, so it picks alike wherever it plays. */
  readonly live?: boolean;
}

/** What a search may assume of a kind of choice, whatever its name. One that has none of these is searched in full. */
export interface ChoiceTraits {
  /** A free play in the seat's own turn. A pass ends its play. */
  readonly play?: boolean;
  /** Any pick but a pass gives up a card. */
  readonly spends?: boolean;
  /** Another's card or skill demands it of this seat, which usually does best to comply. */
  readonly demanded?: boolean;
  /** It goes round the table, and may be about another seat. */
  readonly response?: boolean;
  /** An ability is on offer, at no cost. */
  readonly offer?: boolean;
  /** The cards are thrown away, to no effect. */
  readonly discards?: boolean;
  /** Every pick is made in the end, and their order is the choice. */
  readonly ordered?: boolean;
}

/**
 * A game in progress: the one contract between games and everything else. Seats are numbered from 0.
 * A position holds every secret, so opponents and components never receive the true one.
 */
export interface Position {
  /** Whose choice it is, or `NOBODY`. */
  readonly toMove: number;
  /** Turns begun so far. A turn is one seat's. */
  readonly turns: number;
  /** Whether nothing is resolving and no choice is half made. */
  readonly quiet: boolean;
  /** Set once the game is over. */
  readonly result: Result | undefined;
  /** The legal picks: at least one, until the game is over. Each can be completed. Callers must not change the list. */
  actions(): readonly Action[];
  /** Makes one pick. An illegal one throws `InputError` and changes nothing. */
  apply(action: Action): void;
  /** An independent copy that plays on identically, chance included. */
  fork(): Position;
  /** What a viewer may see, as plain data. */
  view(viewer: Viewer): View;

  /**
   * Games with secrets: a playable copy in which all that the seat cannot know, future chance included, is dealt
   * afresh. It depends on nothing but that seat's knowledge and `random`.
   */
  imagine?(seat: number, random: Random, guess?: Guess): Position;
  /** Games that tell their own events: sends later ones here. Otherwise a match logs each pick for all to see. */
  listen?(listener: Listener): void;
  /** Games with several kinds of choice: a stable name for the one that is open. */
  readonly prompt?: string;
  /** In live play: the window that the open choice belongs to. */
  readonly window?: AskWindow;
  /** Games with several kinds of choice: what the one that is open is like. */
  readonly traits?: ChoiceTraits | undefined;
  /** Games with compound choices: how many picks of the open choice have been made. */
  readonly drafted?: number;
  /** Games with compound choices: takes back the last drafted pick. */
  back?(): void;
  /** The picks worth searching, likeliest first: no repeats, and sets in one order only. */
  searchActions?(): readonly Action[];
  /** Equal for positions that are the same, the side to move included, and for no others. */
  key?(): string | number;
  /** How good the position looks for a seat, strictly between -1 (lost) and 1 (won). */
  evaluate?(seat: number): number;
  /**
   * Lists what each seat has, secrets included, for an evaluation to be learned from. With `ending`, the seat whose
   * turn it is counts as having made its last play.
   */
  features?(sink: FeatureSink, ending: boolean): void;
  /** Games with sides: who wins if a seat gives up now. Otherwise every other seat does. */
  forfeit?(seat: number): Result;
  /** Adds this finished game to running counts. */
  tally?(into: Tally): void;
  /** Describes a broken invariant, such as a lost or doubled card, if there is one. */
  audit?(): string | undefined;
}

/** `position.imagine`, or a plain fork for a game without secrets. */
export function imagine(position: Position, seat: number, random: Random, guess?: Guess): Position {
  return position.imagine ? position.imagine(seat, random, guess) : position.fork();
}
