import type { Suit } from '@peachgarden/engine';

/** A cell without its letter case, full-width forms, invisible characters, spaces, brackets or quotation marks. */
export function fold(cell: string): string {
  if (!cell) return cell;
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}\p{Cc}\p{Variation_Selector}_\-–—'"‘’“”【】「」《》]/gu, '');
}

function spellings<T>(entries: readonly (readonly [T, string])[]): ReadonlyMap<string, T> {
  return new Map(entries.flatMap(([value, words]) => words.split(' ').map((word) => [word, value] as const)));
}

const SUITS = spellings<Suit>([
  ['spade', 'spade spades s ♠ ♤ 黑桃 葵扇'],
  ['heart', 'heart hearts h ♥ ♡ ❤ 红桃 红心 紅桃 紅心'],
  ['club', 'club clubs c ♣ ♧ 梅花 草花'],
  ['diamond', 'diamond diamonds d ♦ ♢ ◆ 方块 方片 方塊 方砖'],
]);

const COURT = spellings([
  [1, 'a ace'],
  [11, 'j jack'],
  [12, 'q queen'],
  [13, 'k king'],
]);

/** A suit as a word, a symbol or both, in English or Chinese. */
export function readSuit(cell: string): Suit | undefined {
  const parts = fold(cell).match(/\p{L}+|[^\p{L}()]/gu) ?? [];
  const suits = new Set(parts.map((part) => SUITS.get(part)));
  return suits.size === 1 ? [...suits][0] : undefined;
}

/** A whole number. `12.0`, `12,00` and `1.2E+01` are what a spreadsheet makes of 12, but `12,000` could be either. */
export function readCount(cell: string): number | undefined {
  const plain = cell.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const digits = /^\s*['+]?(\d+(?:[.,]00?)?|\d(?:[.,]\d+)?e\+?\d+)\s*$/i.exec(plain)?.[1];
  const count = Number(digits?.replace(',', '.'));
  return Number.isInteger(count) ? count : undefined;
}

/** A rank from 1 to 13, as a number, a letter or a word. */
export function readRank(cell: string): number | undefined {
  const rank = COURT.get(fold(cell)) ?? readCount(cell) ?? 0;
  return rank >= 1 && rank <= 13 ? rank : undefined;
}
