import { MAX_DECK_BYTES, parseDeck } from '@peachgarden/authoring/deck';
import { InputError, mergeCatalogs } from '@peachgarden/engine';
import type { DeckCard, Registry } from '@peachgarden/engine';
import { readBytes } from '../frame/files.js';

const IN_FILE = { en: { 'deck.file': '{path}: {problem}' }, 'zh-CN': { 'deck.file': '{path}：{problem}' } };

/** Reads the CSV file that `--deck` names. */
export function readDeck(path: string, { cards }: Registry): DeckCard[] {
  const bytes = readBytes(path, MAX_DECK_BYTES);
  try {
    return parseDeck(bytes, cards);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError('deck.file', { path, problem: error.detail }, mergeCatalogs(error.catalog, IN_FILE));
  }
}
