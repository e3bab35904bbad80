import type { Param } from '@peachgarden/engine';
import { pad, widthOf, wrap } from './layout.js';
import type { Output } from './output.js';

const GAP = '  ';
const NARROWEST_WRAP = 20;

/** How a table is laid out. */
export interface TableStyle {
  readonly header?: readonly Param[];
  /** The columns, counted from 0, that hold figures. */
  readonly right?: readonly number[];
  readonly indent?: number;
}

/** Rows in aligned columns. On a terminal, a long last column wraps under itself. */
export function tableLines(out: Output, rows: readonly (readonly Param[])[], style: TableStyle = {}): string[] {
  const { header, right = [], indent = 0 } = style;
  const cells = rows.map((row) => row.map((cell) => out.styled(cell)));
  if (header) cells.unshift(header.map((cell) => out.colors.dim(out.text(cell))));
  const widths: number[] = [];
  for (const row of cells) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, widthOf(cell))));
  return cells.flatMap((row) => {
    const padded = row.map((cell, at) => pad(cell, widths[at] ?? 0, right.includes(at) ? 'right' : 'left'));
    const last = padded.pop()?.trimEnd() ?? '';
    const lead = ' '.repeat(indent) + padded.map((cell) => cell + GAP).join('');
    const room = out.columns - widthOf(lead);
    const lines = out.isTerminal && room >= NARROWEST_WRAP ? wrap(last, room) : [last];
    return lines.map((line, index) => ((index ? ' '.repeat(widthOf(lead)) : lead) + line).trimEnd());
  });
}

/** Prints rows in aligned columns. */
export function printTable(out: Output, rows: readonly (readonly Param[])[], style?: TableStyle): void {
  for (const line of tableLines(out, rows, style)) out.write(`${line}\n`);
}
