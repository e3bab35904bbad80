import type { View } from '@peachgarden/engine';
import type { Menu } from './menu.js';

/** On a board the cursor stays where it was, or in its column. It starts in the middle. */
export function restoreCursor(menu: Menu, view: View, lastCell: number | undefined): void {
  if (view.shape !== 'grid') return;
  const width = view.columns.length;
  const last = lastCell ?? (view.rows.length >> 1) * width + (width >> 1);
  if (!menu.pointAt(({ cell }) => cell === last)) menu.pointAt(({ cell = NaN }) => cell % width === last % width);
}

/** Typing the label of a row or column, or the number of a seat, moves the cursor there. */
export function jump(menu: Menu, view: View, key: string): void {
  if (view.shape !== 'grid') return void menu.pointAt(({ action }) => action === key || action === `seat:${key}`);
  const width = view.columns.length;
  const here = menu.current?.cell ?? 0;
  const [column, row] = [view.columns.indexOf(key), view.rows.indexOf(key)];
  const goal = column >= 0 ? here - (here % width) + column : row >= 0 ? row * width + (here % width) : undefined;
  if (!menu.pointAt(({ action }) => action === key) && goal !== undefined) menu.pointAt(({ cell }) => cell === goal);
}
