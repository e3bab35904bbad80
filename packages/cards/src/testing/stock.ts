import { cardName, parseCardName } from '@peachgarden/engine';
import type { DeckCard, Registry } from '@peachgarden/engine';
import { deckOf } from '@peachgarden/kingdoms';
import type { Cards } from './setup.js';

export const listed = (cards: Cards = []): readonly string[] =>
  typeof cards === 'string' ? (cards.match(/[^\s,]+/g) ?? []) : cards;

/** Hands out the copies that a scenario names, from the whole deck where it has them. */
export class Stock {
  readonly #taken: DeckCard[] = [];
  readonly #spare: DeckCard[];

  /** `all` is every list that will be asked for, so that a bare id never takes a copy that is named elsewhere. */
  constructor(
    private readonly registry: Registry,
    all: readonly (Cards | undefined)[],
  ) {
    this.#spare = deckOf(registry.cards, ['basic', 'standard', 'maneuvering']);
    for (const name of all.flatMap(listed)) {
      const card = parseCardName(name);
      if (card) this.#take((copy) => cardName(copy) === cardName(card));
    }
  }

  /** The full names of some cards. */
  names(cards: Cards | undefined): string[] {
    return listed(cards).map((name) => {
      const named = parseCardName(name);
      const { id } = this.registry.card(named?.id ?? name);
      const card = named ?? this.#take((copy) => copy.id === id) ?? { id, suit: 'spade', rank: 1 };
      this.#taken.push(card);
      return cardName(card);
    });
  }

  /** The cards that were handed out, and unless `onlyThese` all the rest. */
  deck(onlyThese: boolean): DeckCard[] {
    return onlyThese ? this.#taken : [...this.#taken, ...this.#spare];
  }

  #take(wanted: (copy: DeckCard) => boolean): DeckCard | undefined {
    const index = this.#spare.findIndex(wanted);
    return index < 0 ? undefined : this.#spare.splice(index, 1)[0];
  }
}
