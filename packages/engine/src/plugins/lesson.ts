import type { Localized } from '../text/message.js';

/** Cards as a list, or with spaces between them. `kill♠7` is that suit and rank, printed or not; `kill` is any copy. */
type Cards = string | readonly string[];

type Letter = 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H';

/** How one seat starts. By default it is a soldier at full HP, with no cards. */
export interface SeatLayout {
  readonly general?: string;
  /** By default A is the lord, B the renegade, C and G loyalists, and the rest rebels. */
  readonly role?: 'lord' | 'loyalist' | 'rebel' | 'renegade';
  readonly hp?: number;
  readonly maxHp?: number;
  readonly hand?: Cards;
  readonly equipment?: Cards;
  /** Delayed tricks, earliest first. */
  readonly judgements?: Cards;
  readonly chained?: boolean;
  readonly faceDown?: boolean;
  /** By default its general's, or the first of those that its general may choose. */
  readonly kingdom?: string;
  readonly dead?: boolean;
  /** Skills that it has gained, by id. */
  readonly skills?: readonly string[];
  /** Values by id, for marks that some plugin `keeps`. */
  readonly marks?: Readonly<Record<string, number>>;
  /** Cards by id, for piles that some plugin `keeps`. */
  readonly piles?: Readonly<Record<string, Cards>>;
}

/** A card table in the middle of a game, as plain data. It has both the Standard and the Maneuvering cards. */
export interface TableLayout<Seat = SeatLayout> extends Readonly<Partial<Record<Letter, Seat>>> {
  /** `identity` by default. The duel has two seats, no roles and no rescue. */
  readonly game?: 'identity' | 'duel';
  /** By default 4, or as many as the last seat named needs. */
  readonly players?: number;
  /** Whose turn it is; A's by default. */
  readonly turn?: Letter;
  /** The phase that is about to begin; `play` by default. */
  readonly phase?: 'start' | 'judge' | 'draw' | 'play' | 'discard' | 'end';
  /** The top of the draw pile, top card first. The rest of the deck lies shuffled below. */
  readonly pile?: Cards;
  readonly discards?: Cards;
  /** Opens the `gameStart` window first. */
  readonly gameStart?: boolean;
  /** The ids of the generals that nobody plays, for a skill that draws them. */
  readonly unused?: readonly string[];
  /** Leaves every card that is not named out of the game. */
  readonly onlyThese?: boolean;
  /** Every seat knows every hand and role, and the cards that `pile` names. */
  readonly open?: boolean;
}

/** One step of a lesson: something to read, a move, or both. */
export interface LessonStep {
  /** What the coach says before the move. */
  readonly say?: Localized;
  /** A seat and its picks, named as in a scenario: `A: kill B`, `B: flash`, `A: end`. */
  readonly move?: string;
  /** For a move of the learner's: what the coach says to any other. */
  readonly retry?: Localized;
}

/**
 * A position that seat A must win. After its steps, A is on their own until the end of that play phase, against the
 * best defence. One with no steps is a puzzle, and is played with all cards open.
 */
export interface Lesson {
  /** The version of this format. */
  readonly version: 1;
  readonly id: string;
  /** `goal` is shown in the list and during free play, `hint` on request, and `moral` after a win. */
  readonly text: Localized<{
    readonly name: string;
    readonly goal?: string;
    readonly hint?: string;
    readonly moral?: string;
  }>;
  readonly layout: TableLayout;
  readonly steps?: readonly LessonStep[];
}
