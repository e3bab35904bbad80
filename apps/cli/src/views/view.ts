import type { View } from '@peachgarden/engine';
import type { Output } from '../terminal/output.js';
import { gridLines } from './grid.js';
import { seatLines } from './table.js';
import type { TableFrame } from './table.js';

/** The board, the seats or the text of a view. `cell` is the square under the cursor. */
export function viewLines(out: Output, view: View, frame: TableFrame & { readonly cell?: number }): string[] {
  switch (view.shape) {
    case 'grid':
      return gridLines(out, view, frame.cell);
    case 'table':
      return seatLines(out, view, frame);
    case 'text':
      return view.lines.map((line) => out.styled(line));
  }
}
