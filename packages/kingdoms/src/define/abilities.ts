import type { Chosen } from '../abilities/ability.js';
import type { Step } from '../abilities/step.js';
import type { Modifiers } from './queries.js';
import type { CardSpec, SeatSpec } from './specs.js';
import type { Owning, Triggers } from './windows.js';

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
}
