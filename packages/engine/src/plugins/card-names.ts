import { SUIT_SYMBOLS } from '../text/message.js';
import type { CardFace, Suit } from '../text/message.js';
import type { DeckCard } from './card.js';

const SUITS = new Map(Object.entries(SUIT_SYMBOLS).map(([suit, symbol]) => [symbol, suit as Suit]));
const COURT: Readonly<Record<string, number>> = { A: 1, J: 11, Q: 12, K: 13 };

/** The name of a card in picks and records, such as `kill♠7`. Ranks are numbers. */
export function cardName({ id, suit, rank }: CardFace): string {
  return `${id}${suit ? SUIT_SYMBOLS[suit] : ''}${rank ?? ''}`;
}

/** Reads a name such as `kill♠7` or `peach♥Q`; undefined if it is not one. */
export function parseCardName(name: string): DeckCard | undefined {
  const [, id, symbol = '', rank = ''] = /^([a-z0-9-]+)([♠♥♣♦])(1[0-3]|[1-9AJQK])$/.exec(name) ?? [];
  const suit = SUITS.get(symbol);
  return id && suit ? { id, suit, rank: COURT[rank] ?? Number(rank) } : undefined;
}
