import { InputError } from '@peachgarden/engine';
import { slipOf } from '../nearest.js';
import { fold, readRank, readSuit } from './cells.js';
import { deckMessages, rowError } from './messages.js';

/** What people call each column. Where a file has several of these, an earlier group wins. */
const HEADINGS = {
  card: [
    'card cards 卡牌 牌',
    'cardid',
    'cardname 牌名 卡牌名 卡牌名称',
    'name 名称 名字',
    'nameen',
    'namezh',
    'id 标识',
  ],
  suit: ['suit suits 花色'],
  rank: ['rank ranks 点数 點數', 'point points', 'number value'],
  count: [
    'count counts copies quantity qty 数量 张数 數量 張數',
    'amount num number',
    'numberofcards numberofcopies cardcount howmany 卡牌数量 牌数 份数',
  ],
} as const;

/** A column of a deck. */
export type Column = keyof typeof HEADINGS;

/** The index of each column. `count` is -1 if there is none. */
export type Columns = Readonly<Record<Column, number>>;

const COLUMNS = Object.keys(HEADINGS) as Column[];

/** A heading may carry a note, as in `Count (optional)`. */
export const heading = (cell: string): string => cell && fold(cell.slice(0, 200)).replace(/\(.*\)$|[:*#]/g, '');

function matching(headings: readonly string[], column: Column, used: readonly number[]): number[] {
  const indexes = (words: readonly string[]): number[] =>
    headings.flatMap((name, index) => (words.includes(name) && !used.includes(index) ? [index] : []));
  return HEADINGS[column].map((words) => indexes(words.split(' '))).find((found) => found.length) ?? [];
}

/** Whether a row names columns, which it takes two of them to tell. */
export function isHeader(cells: readonly string[]): boolean {
  const headings = [...new Set(cells)].map(heading);
  return COLUMNS.filter((column) => column !== 'count' && matching(headings, column, []).length).length >= 2;
}

/** Whether a row is a card, a suit and a rank, as in a file that has no header. */
export function isBareCard([, suit = '', rank = '']: readonly string[]): boolean {
  return readSuit(suit) !== undefined && readRank(rank) !== undefined;
}

/** The columns of a file with no header. */
export const BARE: Columns = { card: 0, suit: 1, rank: 2, count: 3 };

/** Finds the columns in a header. */
export function readHeader(cells: readonly string[], row: number): Columns {
  const headings = cells.map(heading);
  const used: number[] = [];
  for (const column of COLUMNS) {
    const [index = -1, second] = matching(headings, column, used);
    const name = { key: `deck.column.${column}` };
    if (second !== undefined) {
      throw rowError(row, 'deck.two-columns', { first: cells[index] ?? '', second: cells[second] ?? '', column: name });
    }
    // Ignoring a misspelt "count" would give a wrong deck with no word of it.
    const typed = index < 0 && cells.find((cell) => slipOf(heading(cell), [column]));
    if (typed) throw rowError(row, 'deck.slip', { typed, column });
    if (index < 0 && column !== 'count') throw rowError(row, 'deck.no-column', { column: name });
    used.push(index);
  }
  return Object.fromEntries(COLUMNS.map((column, index) => [column, used[index]])) as Columns;
}

/** The error for a file in which no row is a header or a card. */
export function noHeader(text: string): InputError {
  return new InputError(text.trim() ? 'deck.no-header' : 'deck.empty', {}, deckMessages);
}
