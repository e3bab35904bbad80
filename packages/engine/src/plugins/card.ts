import type { CardFace } from '../text/message.js';
import type { Plugin } from './plugin.js';

/** The suit and rank of one copy of a card, such as `♠7` or `♥Q`. */
export type Copy =
  `${'♠' | '♥' | '♣' | '♦'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 'A' | 'J' | 'Q' | 'K'}`;

/** A kind of card. A game's rules add what it does; a copy in a deck adds suit and rank. */
export interface Card extends Plugin {
  /** Its broad class, such as `basic` or `trick`. */
  readonly kind: string;
  /** What rules select it by. Its id and its kind count as traits too. */
  readonly traits?: readonly string[];
  /** The slot that it fills, if it is equipment. The text is under `slot.ID`. */
  readonly slot?: string;
  /** A plain list joins every deck. Lists under the names of sets join only the decks made from those sets. */
  readonly copies?: readonly Copy[] | Readonly<Record<string, readonly Copy[]>>;
  /** Parts and colours to compose its picture from. Without them, its kind and traits decide. */
  readonly look?: readonly string[];
  /** A URL for its picture, which is shown in place of its look. */
  readonly picture?: string;
}

/** One physical card of a deck. */
export type DeckCard = Required<CardFace>;
