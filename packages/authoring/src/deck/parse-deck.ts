import { InputError } from '@peachgarden/engine';
import type { Card, DeckCard } from '@peachgarden/engine';
import Papa from 'papaparse';
import { slipOf } from '../nearest.js';
import { fold, readCount, readRank, readSuit } from './cells.js';
import { decode } from './decode.js';
import { BARE, isBareCard, isHeader, noHeader, readHeader } from './header.js';
import type { Column, Columns } from './header.js';
import { deckMessages, rowError } from './messages.js';
import { OtherColumns } from './other-columns.js';

const MEGABYTE = 1024 * 1024;

/** The largest deck file that is read. */
export const MAX_DECK_BYTES = 16 * MEGABYTE;

const MAX_CARDS = 10_000;
/** As many as a spreadsheet has. */
const MAX_COLUMNS = 16_384;
const MAX_ROWS = 1_048_576;
const DELIMITERS = [',', ';', '\t', '，', '|'];
/** How far down a header is looked for. */
const HEAD_ROWS = 200;
const TOTAL = /^((grand|sub)?totals?|sum|合计|总计|共计|总数)\P{L}*$/u;

interface Layout {
  readonly delimiter: string;
  readonly columns: Columns;
  /** Empty if the file has none. */
  readonly header: readonly string[];
  /** The rows above the first card. */
  readonly skip: number;
}

function narrow(cells: readonly string[], row: number): readonly string[] {
  if (cells.length > MAX_COLUMNS) throw rowError(row, 'deck.wide', { limit: '16,384' });
  return cells;
}

/** Refuses a row above the deck that is a card with a mistake. A name alone is one only just above a list of cards. */
function checkTitle(cells: readonly string[], row: number, names: ReadonlySet<string>, aboveCards: boolean): void {
  const value = cells.filter(fold).join(',').trim().slice(0, 80);
  const [first = '', second] = value.split(/[,;\t，|]/);
  const named = names.has(fold(first));
  const card = second === undefined ? named && aboveCards : readSuit(second) || (named && readRank(second));
  if (card && !value.startsWith('#')) throw rowError(row, 'deck.short', { value });
}

/** Each id and name, with the id of its card. */
function spellingsOf(cards: readonly Card[]): (readonly [name: string, id: string])[] {
  return cards.flatMap(({ id, text }) =>
    [id, ...Object.values(text).map(({ name }) => name)].map((name) => [name, id] as const),
  );
}

/** The separator is the one with which some row reads as a header or, if none does, as a card. */
function findLayout(text: string): Layout {
  for (const delimiter of DELIMITERS) {
    const rows = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: HEAD_ROWS, fastMode: false }).data;
    const index = rows.findIndex((cells, at) => isHeader(narrow(cells, at + 1)) || isBareCard(cells));
    const cells = rows[index];
    if (!cells) continue;
    if (isHeader(cells)) return { delimiter, columns: readHeader(cells, index + 1), header: cells, skip: index + 1 };
    // A row above that fills three cells is a header that was not understood, or a card with a mistake.
    const above = rows.findIndex((earlier) => earlier.filter(fold).length >= 3);
    return { delimiter, columns: BARE, header: [], skip: above };
  }
  throw noHeader(text);
}

/** Finds cards by id or, failing that, by name in any language. */
function cardFinder(cards: readonly Card[]): (value: string, row: number) => string {
  const ids = new Set(cards.map(({ id }) => id));
  const named = new Map<string, string[]>();
  const spellings = spellingsOf(cards);
  for (const [name, id] of spellings) named.set(fold(name), [...new Set([...(named.get(fold(name)) ?? []), id])]);
  return (value, row) => {
    if (ids.has(value)) return value;
    const [id, ...others] = named.get(fold(value)) ?? [];
    if (id !== undefined && !others.length) return id;
    if (id !== undefined) throw rowError(row, 'deck.two-cards', { value, ids: [id, ...others] });
    const nearest = slipOf(
      value,
      spellings.map(([name]) => name),
    );
    throw rowError(row, nearest ? 'deck.card' : 'deck.foreign-card', { value, nearest: nearest ?? '' });
  };
}

/**
 * Reads a CSV file of card, suit, rank and an optional count, however a spreadsheet saved it. `cards` are those that
 * are registered. Throws `InputError`, with the row and the cause, for anything unclear.
 */
export function parseDeck(file: Uint8Array | string, cards: readonly Card[]): DeckCard[] {
  if (file.length > MAX_DECK_BYTES) {
    throw new InputError('deck.large', { limit: MAX_DECK_BYTES / MEGABYTE }, deckMessages);
  }
  const text = (typeof file === 'string' ? file : decode(file)).replace(/^\uFEFF+/, '').replace(/\r+\n?/g, '\n');
  const { delimiter, columns, header, skip } = findLayout(text);
  const names = new Set(spellingsOf(cards).map(([name]) => fold(name)));
  const others = new OtherColumns(columns, header, Math.max(1, skip));
  const findCard = cardFinder(cards);
  const deck: DeckCard[] = [];

  const readRow = (cells: readonly string[], row: number): void => {
    const cell = (column: Column): string => (cells[columns[column]] ?? '').trim().slice(0, 80);
    const [card, suit, rank] = [fold(cell('card')), fold(cell('suit')), fold(cell('rank'))];
    if (!(card || suit || rank || fold(cell('count')))) return;
    const total = !suit && !rank && cells.some((value) => TOTAL.test(fold(value)));
    const note = (cells[0] ?? '').trimStart().startsWith('#') && readSuit(cell('suit')) === undefined;
    if (total || note) return;
    if (readSuit(suit) === undefined && isHeader(cells)) {
      // Pasting two lists together repeats the header, which is harmless only if the columns are the same.
      if (JSON.stringify(readHeader(cells, row)) === JSON.stringify(columns)) return;
    }
    const read = <T>(column: Column, reader: (value: string, row: number) => T | undefined): T => {
      if (!cell(column)) throw rowError(row, 'deck.blank', { column: { key: `deck.column.${column}` } });
      const value = reader(cell(column), row);
      if (value === undefined) throw rowError(row, `deck.${column}`, { value: cell(column) });
      return value;
    };
    const copy = { id: read('card', findCard), suit: read('suit', readSuit), rank: read('rank', readRank) };
    const count = cell('count') ? read('count', readCount) : 1;
    if (deck.length + count > MAX_CARDS) throw rowError(row, 'deck.many', { limit: '10,000' });
    for (let made = 0; made < count; made++) deck.push(copy);
    if (count) others.add(cells);
  };

  let row = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors }) {
      // The end of the last line counts as a row.
      if (++row > MAX_ROWS + 1) throw new InputError('deck.long', { limit: '1,048,576' }, deckMessages);
      // An open quotation mark swallows the rows below it.
      const swallowed = errors.length > 0 && data.some((value) => value.trimEnd().includes('\n'));
      if (swallowed) throw rowError(row, 'deck.quote');
      narrow(data, row);
      if (row > skip && data.some(Boolean)) readRow(data, row);
      else if (row <= skip - (header.length ? 1 : 0)) checkTitle(data, row, names, row === skip);
    },
  });
  if (!deck.length) throw new InputError('deck.empty', {}, deckMessages);
  others.check();
  return deck;
}
