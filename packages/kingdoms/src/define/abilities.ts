import type { Step } from '../abilities/step.js';
import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { MarkDefinition, Pile } from './mark.js';
import type { Modifiers } from './queries.js';
import type { CardSpec, SeatSpec } from './specs.js';
import type { Owning, Triggers } from './windows.js';

/** What the owner of an ability chose for it. */
export interface Chosen {
  /** The cards picked for `cards`. They have not moved: the effect spends them. */
  readonly cards: readonly Handle[];
  /** The seats picked for `targets`, in the order picked. */
  readonly targets: readonly Seat[];
}

/** Something that an ability does in a timing window. `Moment` is what that window tells it. */
export interface Trigger<Moment> {
  /** Whether it applies, checked when its chance comes. Use public facts only: being asked must not tell a secret. */
  readonly when?: (moment: Moment) => boolean;
  /** Its owner is not asked. */
  readonly compulsory?: boolean;
  /** Neither asked nor announced: for bookkeeping, or for an effect that does its own asking. */
  readonly silent?: boolean;
  /** Applies whichever seat the window is about, not only its owner. */
  readonly anyone?: boolean;
  /** How many chances it gets in one window; 1 if absent. */
  readonly times?: (moment: Moment) => number;
  /** Cards that its owner must pick to go ahead. */
  readonly cards?: CardSpec<Moment>;
  /** Seats that its owner must pick to go ahead. */
  readonly targets?: SeatSpec<Moment>;
  /** What it does. */
  readonly effect: (moment: Moment & Chosen) => Step<unknown> | void;
}

/** Changes the answer to a query: it gets the answer so far, and returns the new one. */
export type Modifier<Value, Question> = (value: Value, question: Question) => Value;

/** Lets some cards be used or played as another card. */
export interface Conversion {
  /** The id of the card that they become, or a test for each card of the deck that they may become. */
  readonly as: string | ((card: Face) => boolean);
  /** What it takes; one hand card if absent. */
  readonly cards?: CardSpec<Owning>;
  /** Keeps it to using, or to playing. */
  readonly only?: 'use' | 'play';
  /** Whether it is available now. Use public facts only. */
  readonly when?: (context: Owning) => boolean;
  /** Puts them down unseen, and runs before they count as anything. Show them with `table.turnUp`. */
  readonly faceDown?: (context: Owning & { readonly claim: Claim }) => Step<unknown> | void;
}

/** Cards that lie face down, and what they are said to be. */
export interface Claim {
  /** What they are said to be, with no suit or colour. */
  readonly card: Face;
  readonly cards: readonly Handle[];
  readonly targets: readonly Seat[];
  /** Set this to have them discarded, neither used nor played. Their owner may then try again. */
  void: boolean;
}

/** Something that its owner may do in their play phase, when nothing is resolving. */
export interface PlayAction<Context = Owning> {
  /** At most once per play phase. */
  readonly once?: boolean;
  /** Whether it is available now. */
  readonly usable?: (context: Context) => boolean;
  /** The same as `usable`, by the name that a trigger has for it. */
  readonly when?: (context: Context) => boolean;
  /** Cards that its owner picks. The effect spends them. */
  readonly cards?: CardSpec<Context>;
  /** Whom it is aimed at, as for a card: seats that its owner picks, or some that need no picking. */
  readonly targets?: SeatSpec<Context> | 'self' | 'everyone' | 'all-others';
  /** What it does. */
  readonly effect: (context: Context & Chosen) => Step<unknown> | void;
}

/** What is told to an ability that one seat has on account of another's skill. Its `owner` is the seat that acts. */
export interface Holding {
  /** The seat that has the skill. If several do, it is the first by number. */
  readonly holder: Seat;
}

/** What a skill lets every other living seat do. Those seats decide, though the skill is not theirs. */
export interface ForOthers {
  readonly on?: Triggers<Holding>;
  readonly action?: PlayAction<Owning & Holding>;
}

/** The vocabulary that skills, equipment and marks share. It applies while a living seat has them. */
export interface Abilities {
  /** Triggers, by timing window. */
  readonly on?: Triggers;
  /** Modifiers, by query. */
  readonly modify?: Modifiers;
  readonly converts?: Conversion | readonly Conversion[];
  readonly action?: PlayAction;
  /** Its marks and piles. A seat that loses a skill loses these too, but for marks that expire by themselves. */
  readonly keeps?: readonly (MarkDefinition | Pile)[];
}
