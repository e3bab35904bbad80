import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { General, SkillDefinition } from './general.js';
import type { Nature, Played } from './happenings.js';
import type { Pile } from './mark.js';
import type { CardSpec, SeatSpec } from './specs.js';

/** How a prompt is worded. */
export interface Wording {
  /** A field of the asking card's or skill's text. By default `ask`, or else `rule`. */
  readonly text?: string;
}

/** A set of cards to ask for. */
export interface CardsRequest extends CardSpec<undefined>, Wording {
  /** The seat may not pass. If it has too few, it picks all that it can. */
  readonly forced?: boolean;
  /** Offers these cards instead of the seat's own. The seat must be able to see them. */
  readonly among?: readonly Handle[];
}

/** A list of seats to ask for. */
export interface TargetsRequest extends SeatSpec<undefined>, Wording {
  /** The seat may not pass. */
  readonly forced?: boolean;
}

/** Cards and then seats, to ask for as one choice. */
export interface ChoiceRequest extends Wording {
  readonly cards: Omit<CardsRequest, 'forced' | 'text'>;
  readonly targets: SeatSpec<undefined>;
  /** The seat may not pass. */
  readonly forced?: boolean;
}

/** Which of another seat's cards may be picked. */
export interface TakeRequest {
  /** Hand and equipment by default. A hand card is picked blind. */
  readonly zones?: readonly ('hand' | 'equipment' | 'judgement')[];
  /** Narrows the face-up cards. */
  readonly filter?: (face: Face, card: Handle) => boolean;
}

/** A demand to play a card. */
export interface PlayRequest {
  /** The seat that it is played against, whose abilities may demand more than one. */
  readonly against?: Seat;
  /** Leaves the card on the table, to supply a need or to use. */
  readonly keep?: boolean;
}

/** A demand to use a card. It does not count toward a limit, and is not stopped by one. */
export interface UseRequest {
  readonly target: Seat;
  readonly anyDistance?: boolean;
  /** No ability may add other targets. */
  readonly only?: boolean;
}

/** A card that an effect makes a seat use. Its targets are not checked: see `table.canTarget`. */
export interface ForcedUse {
  readonly user: Seat;
  /** A card that was kept on the table, or the id of one to use with no physical card. */
  readonly card: Played | string;
  /** Needed unless the card picks its own. */
  readonly targets?: readonly Seat[];
  /** It counts toward the limit of the play phase. */
  readonly counted?: boolean;
  /** False keeps a trick from being answered. */
  readonly nullifiable?: boolean;
}

/** Damage to deal. Inside a card's effect, that card is its cause. */
export interface Blow {
  /** Leave this out for damage with no source. */
  readonly from?: Seat | undefined;
  readonly to: Seat;
  /** 1 by default. */
  readonly amount?: number;
  /** `normal` by default. */
  readonly nature?: Nature;
}

/** What becomes of a judgement card. */
export interface JudgeRequest {
  /** Whether the seat takes it. */
  readonly keep?: (card: Face) => boolean;
  /** It goes to this pile of the seat's, and not to the hand. */
  readonly pile?: Pile;
}

/** A general, and the one skill of its that a seat borrows. */
export interface Form {
  readonly general: General;
  readonly skill: SkillDefinition;
}

/** A form to ask for. */
export interface FormRequest extends Wording {
  /** Which skills can be borrowed. */
  readonly filter?: (skill: SkillDefinition) => boolean;
  /** The seat may not pass. */
  readonly forced?: boolean;
}
