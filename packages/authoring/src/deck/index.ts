export { MAX_DECK_BYTES, parseDeck } from './parse-deck.js';
export { deckMessages } from './messages.js';
export { deckRows, stringifyDeck } from './stringify-deck.js';
export type { DeckRow } from './stringify-deck.js';
