import { cardName, pips } from '@peachgarden/engine';
import type { DeckCard, Suit } from '@peachgarden/engine';
import Papa from 'papaparse';

/** The identical copies of one card. */
export interface DeckRow {
  readonly card: string;
  readonly suit: Suit;
  readonly rank: number;
  readonly count: number;
}

/** A deck with identical copies counted, in the order in which each first appears. */
export function deckRows(deck: readonly DeckCard[]): DeckRow[] {
  const rows = new Map<string, DeckRow>();
  for (const copy of deck) {
    const { id: card, suit, rank } = copy;
    rows.set(cardName(copy), { card, suit, rank, count: (rows.get(cardName(copy))?.count ?? 0) + 1 });
  }
  return [...rows.values()];
}

/** A deck as CSV that `parseDeck` reads back. It is plain ASCII, so that any spreadsheet opens it as it is. */
export function stringifyDeck(deck: readonly DeckCard[]): string {
  const rows = deckRows(deck).map(({ card, suit, rank, count }) => [card, suit, pips({ id: card, rank }), count]);
  return `${Papa.unparse([['card', 'suit', 'rank', 'count'], ...rows], { newline: '\n' })}\n`;
}
