import type { Step } from '../abilities/step.js';
import type { Handle } from '../table/face.js';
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
  /** The id of the card that they become. */
  readonly as: string;
  /** What it takes; one hand card if absent. */
  readonly cards?: CardSpec<Owning>;
  /** Keeps it to using, or to playing. */
  readonly only?: 'use' | 'play';
  /** Whether it is available now. Use public facts only. */
  readonly when?: (context: Owning) => boolean;
}

/** Something that its owner may do in their play phase, when nothing is resolving. */
export interface PlayAction {
  /** At most once per play phase. */
  readonly once?: boolean;
  /** Whether it is available now. */
  readonly when?: (context: Owning) => boolean;
  /** Cards that its owner picks. The effect spends them. */
  readonly cards?: CardSpec<Owning>;
  /** Seats that its owner picks. */
  readonly targets?: SeatSpec<Owning>;
  /** What it does. */
  readonly effect: (context: Owning & Chosen) => Step<unknown> | void;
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
