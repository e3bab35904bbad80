import { declare } from '@peachgarden/engine';
import type { Card } from '@peachgarden/engine';
import type { Step } from '../abilities/step.js';
import type { Face } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { Aim, Use } from '../table/use.js';
import type { Abilities } from './abilities.js';
import type { SkillDefinition } from './general.js';
import type { SeatSpec } from './specs.js';
import type { Table } from './table.js';

/** A card that a seat is thinking of using. Its physical cards count as gone. */
export interface Intent {
  readonly table: Table;
  readonly user: Seat;
  readonly card: Face;
}

/** Targets that the user chooses: one other living seat, unless this says otherwise. */
export interface TargetRule extends SeatSpec<Intent> {
  /** One more seat to name after a single target, which is not itself a target. It is found in `use.named`. */
  readonly names?: (named: Seat, intent: Intent, target: Seat) => boolean;
}

/** Whom a card is used on. */
export type Targets = 'self' | 'everyone' | 'all-others' | TargetRule;

/** One other living seat, at any distance. */
export const oneOtherPlayer: TargetRule = {};

/** What a card does to one target. */
export type Effect = (aim: Aim) => Step<unknown> | void;

/** How a card answers an occasion. `target` is the dying seat, or the target of the trick in `use.answering`. */
export interface Response {
  readonly when?: (intent: Intent & { readonly target: Seat }) => boolean;
  readonly effect: Effect;
}

/** The occasions on which every seat, in action order, is asked for a card. */
export interface Responses {
  /** A seat is dying. */
  readonly dying?: Response;
  /** A trick is about to take effect on one target. */
  readonly trick?: Response;
}

/** Makes a trick wait in its target's judgement zone. Its effect follows in their judge phase, if it hits. */
export interface Delay {
  /** Whether a judgement card makes it take effect. */
  readonly hits: (judged: Face) => boolean;
  /** What happens if it misses or is cancelled. It is discarded unless this moves it. */
  readonly missed?: Effect;
}

/** The equipment slots. A seat has one of each. */
export type Slot = 'weapon' | 'armour' | 'plus-horse' | 'minus-horse';

/**
 * A Three Kingdoms card. Besides `name` and `rule`, its text may have `declined` (what happens to a seat that does not
 * answer it), `unusable` (why `usable` says no) and `ask` (the wording of its prompts).
 */
export interface CardDefinition extends Card, Abilities {
  /** A trick can be nullified. Equipment needs a `slot`, and grants its abilities while it is there. */
  readonly kind: 'basic' | 'trick' | 'equipment';
  /** Without this it cannot be used in the play phase. Equipment is used on `self`. */
  readonly targets?: Targets;
  /** A further condition on using it in the play phase. */
  readonly usable?: (intent: Intent) => boolean;
  /** How often it may be used in one play phase. Cards that have this one's id as a trait share the limit. */
  readonly limit?: number;
  /** A target may cancel it by using a card with this trait. */
  readonly cancelledBy?: string;
  /** Whether it has any effect on a target. If not, nobody is asked to respond. */
  readonly affects?: (aim: Aim) => boolean;
  /** Runs once, when the targets are settled and before the first is resolved. */
  readonly begin?: (use: Use) => Step<unknown> | void;
  /** Runs for each target, in action order. */
  readonly effect?: Effect;
  readonly responds?: Responses;
  readonly delayed?: Delay;
  /** It may be exchanged for a new card in the play phase. */
  readonly recast?: boolean;
  readonly slot?: Slot;
  /** A weapon's attack range. */
  readonly range?: number;
  readonly grants?: readonly SkillDefinition[];
}

/** Defines a card. */
export function defineCard(card: CardDefinition): CardDefinition {
  return declare('card', card);
}
