import { InputError, byId, parseCardName } from '@peachgarden/engine';
import type { Card, DeckCard, Gift, Suit } from '@peachgarden/engine';
import type { Rulebook } from '../abilities/rulebook.js';
import { rulesMessages } from '../log/messages.js';
import { Deck } from '../table/cards.js';
import { Face } from '../table/face.js';

/** The most cards in a deck. */
export const MAX_DECK = 10_000;

const SUITS: readonly Suit[] = ['spade', 'heart', 'club', 'diamond'];

function byFace(a: DeckCard, b: DeckCard): number {
  return byId(a, b) || SUITS.indexOf(a.suit) - SUITS.indexOf(b.suit) || a.rank - b.rank;
}

/** A deck list in the one order that decides the shuffle: by id, suit and rank. */
export function sortDeck(deck: readonly DeckCard[]): DeckCard[] {
  return deck.toSorted(byFace);
}

function copiesOf({ id, copies = [] }: Card, sets?: readonly string[]): DeckCard[] {
  const lists: Readonly<Record<string, readonly string[]>> = Array.isArray(copies) ? { '': copies } : (copies as never);
  return Object.entries(lists)
    .flatMap(([set, list]) => (!set || !sets || sets.includes(set) ? list : []))
    .map((copy) => {
      const card = parseCardName(id + copy);
      if (card?.id !== id) throw new InputError('error.bad-copy', { card: id, copy: String(copy) }, rulesMessages);
      return card;
    });
}

/** The copies in some named sets, with those of every card that names no set. `standard` includes `basic`. */
export function deckOf(cards: readonly Card[], sets: readonly string[]): DeckCard[] {
  const whole = sets.includes('standard') ? [...sets, 'basic'] : sets;
  return cards.flatMap((card) => copiesOf(card, whole));
}

/** The physical cards of a game: a sorted deck list, then one more for each gift. Identical copies share a face. */
export function printDeck(book: Rulebook, list: readonly DeckCard[], gifts: readonly Gift[]): Deck {
  const extra = gifts.map(
    ({ card: id }): DeckCard => copiesOf(book.card(id).card)[0] ?? { id, suit: 'spade', rank: 1 },
  );
  const faces = new Map<DeckCard, Face>();
  let previous: [DeckCard, Face] | undefined;
  for (const card of sortDeck([...list, ...extra])) {
    if (!previous || byFace(previous[0], card) !== 0) {
      previous = [
        card,
        new Face(book.card(card.id), card.suit, card.rank, undefined, previous ? previous[1].order + 1 : 0),
      ];
    }
    faces.set(card, previous[1]);
  }
  return new Deck(
    [...list, ...extra].map((card) => faces.get(card) as Face),
    list.length,
  );
}
