import type { CellView, GridView } from '@peachgarden/engine';
import { pad, widthOf } from '../terminal/layout.js';
import type { Output } from '../terminal/output.js';

/** A board with its labels. `cursor` is the index of the square to bracket. */
export function gridLines(out: Output, { cells, columns, rows, seats, pieces }: GridView, cursor?: number): string[] {
  const { bold, dim, inverse, underline } = out.colors;
  const symbols = seats.map(({ symbol }) => out.text(symbol));
  const inner = Math.max(1, ...[...symbols, ...columns.map((label) => out.text(label))].map(widthOf));
  // Discs are dropped by column, so their rows need no names.
  const labels = rows.map((label) => (pieces === 'discs' ? '' : out.text(label)));
  const margin = Math.max(...labels.map(widthOf)) + 1;

  const square = ({ owner, winning, latest }: CellView, index: number): string => {
    const symbol = pad(owner === undefined ? (pieces === 'discs' ? '·' : '') : (symbols[owner] ?? '?'), inner);
    const piece = owner === undefined ? dim(symbol) : bold(out.seatColor(owner, latest ? underline(symbol) : symbol));
    if (index === cursor) return inverse(`[${piece}]`);
    return winning ? inverse(`*${piece}*`) : ` ${piece} `;
  };
  const rule = (left: string, joint: string, right: string): string =>
    ' '.repeat(margin) + dim(left + columns.map(() => '─'.repeat(inner + 2)).join(joint) + right);
  const body = labels.flatMap((label, row) => {
    const start = row * columns.length;
    const squares = cells.slice(start, start + columns.length).map((cell, column) => square(cell, start + column));
    const line = dim(pad(label, margin)) + ['', ...squares, ''].join(dim('│'));
    return row && pieces === 'marks' ? [rule('├', '┼', '┤'), line] : [line];
  });
  const heading = ' '.repeat(margin + 1) + columns.map((label) => pad(out.text(label), inner + 2, 'center')).join(' ');
  return [dim(heading.trimEnd()), ...(pieces === 'marks' ? [rule('┌', '┬', '┐')] : []), ...body, rule('└', '┴', '┘')];
}
