import type { CardFace, Message, Param } from '../text/message.js';
import type { Action } from './actions.js';

/** A card that the viewer can see. */
export interface CardView extends CardFace {
  /** Such as `kill♠7`: the pick that chooses it from a hand. */
  readonly name: string;
  /** The id of the card that it counts as where it lies, if that is not its own. */
  readonly as?: string;
  /** The slot that it fills, if it is equipment. */
  readonly slot?: string;
}

/** Cards that may be face down. */
export interface PileView {
  readonly size: number;
  /** Those that the viewer knows. */
  readonly cards: readonly CardView[];
}

/** One seat at the card table. */
export interface SeatView {
  readonly name: Param;
  /** The id of the `Player` that it plays as, once that is shown. */
  readonly player?: string;
  /** The ids of the skills that it has now. Their text is under `skill.ID.name` and `skill.ID.rule`. */
  readonly skills: readonly string[];
  /** The ids of the skills that work once in a game, and that it has used. */
  readonly spent?: readonly string[];
  /** The player whose skill it has borrowed. */
  readonly form?: { readonly player: string; readonly skill: string };
  /** Its kingdom, if that is not its player's. */
  readonly kingdom?: string;
  /** Its gender, if that is not its player's. */
  readonly gender?: 'male' | 'female';
  /** Its role, if the viewer knows it. The text is under `role.ID.name`, `role.ID.rule`, `role.ID.won` and, for its dead, `role.ID.fallen`. */
  readonly role?: string;
  /** It can be 0 or less in a seat that is alive. */
  readonly hp: number;
  readonly maxHp: number;
  readonly alive: boolean;
  readonly hand: PileView;
  readonly equipment: readonly CardView[];
  /** Delayed tricks, earliest first. */
  readonly judgements: readonly CardView[];
  /** Piles that plugins keep beside this seat. A pile of generals has no cards, but the `players` that the viewer knows. */
  readonly piles: readonly (PileView & {
    readonly id: string;
    readonly name: Param;
    readonly players?: readonly string[];
  })[];
  /** Lasting states, such as `chained` and `face-down`. */
  readonly marks: readonly {
    readonly id: string;
    readonly name: Param;
    readonly rule?: Param;
    readonly value: number;
  }[];
  /** How far its attacks reach. */
  readonly range: number;
  /** The distance from this seat to each seat; 0 to itself and to the dead. */
  readonly distances: readonly number[];
}

/** A card that is being used. */
export interface UseView {
  /** Absent for a delayed trick that is being judged. */
  readonly user?: number;
  readonly card: CardFace;
  readonly targets: readonly number[];
  /** The target that it is resolving on now. */
  readonly current?: number;
  /** The card has not been shown, and is only said to be this. */
  readonly faceDown?: boolean;
}

/** One pick, with enough to draw it. Anything can be shown as a button with its label. */
export interface PickView {
  readonly action: Action;
  readonly kind: 'card' | 'seat' | 'skill' | 'player' | 'option' | 'done' | 'pass';
  readonly label: Param;
  /** A longer explanation, such as a skill's rule. */
  readonly detail?: Param;
  /** For a card: its face, unless it is a blind pick from a hand. */
  readonly card?: CardView;
  /** For a card: `hand`, `equipment`, `judgement`, `processing`, `draw`, `discard` or the id of a plugin's pile. */
  readonly zone?: string;
  /** The seat that is picked, or the seat that a card lies with. */
  readonly seat?: number;
  /** For a skill or a player: its id. */
  readonly id?: string;
  /** This pick completes the choice, which cannot be taken back after it. */
  readonly completes?: boolean;
}

/** The open choice, shown only to the seat that makes it. */
export interface PromptView {
  /** Stable: `play`, `discard`, `answer`, `respond`, `skill`, `cards`, `seats`, `take`, `arrange`, `option`, `player`, `kingdom`, `form`. */
  readonly id: string;
  /** What is asked. */
  readonly message: Message;
  /** What the next pick is for, once a compound choice has begun. */
  readonly step?: Message;
  /** What happens on a pass. */
  readonly decline?: Message;
  /** The same for every prompt to respond to one card, for all its targets and every response to a response. */
  readonly topic?: string;
  /** The picks made so far. */
  readonly draft: readonly PickView[];
  /** One for each legal pick, in the same order. */
  readonly picks: readonly PickView[];
  /** Hand cards that cannot be picked now, by name, with the reason. */
  readonly unusable: Readonly<Record<string, Message>>;
}

/** A card table. It shows which window is open, but never who else is being asked. */
export interface TableView {
  readonly shape: 'table';
  readonly seats: readonly SeatView[];
  /** Every role in the game, sorted, one entry per seat; empty in a game without roles. */
  readonly roles: readonly string[];
  /** Absent during set-up. The phase's text is under `phase.ID`. */
  readonly turn?: { readonly number: number; readonly seat: number; readonly phase: string };
  /** The draw pile's size, and the cards in it that the viewer knows; depth 0 is the top. */
  readonly drawPile: { readonly size: number; readonly cards: readonly (CardView & { readonly depth: number })[] };
  /** Oldest first. */
  readonly discards: readonly CardView[];
  /** Face up in the middle of the table. */
  readonly processing: readonly CardView[];
  /** What is being used on whom, outermost first. */
  readonly resolving: readonly UseView[];
  /** The chance to respond that is open to several seats, if there is one. */
  readonly window?: Message;
  readonly prompt?: PromptView;
}
