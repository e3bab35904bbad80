import type { Param } from '@peachgarden/engine';
import type { Update } from '@peachgarden/live';
import { logLines } from '../../../match/log.js';
import { clip, hang, widthOf, wrap } from '../../../terminal/layout.js';
import type { Output } from '../../../terminal/output.js';
import type { Item } from '../../../views/items.js';
import { resolvingLine, turnLine } from '../../../views/table.js';
import { viewLines } from '../../../views/view.js';
import { scoreLine } from '../score.js';
import { seatOf, titleOf } from '../update.js';
import type { Menu } from './menu.js';

const MIN_LOG = 2;
const MIN_VIEW = 3;
const DETAIL_LINES = 2;
const LENGTHY_DETAIL_LINES = 6;
/** With this many lines for the panel, the hand is drawn as cards. */
const ROOMY = 11;

/** The bottom of the screen: what is asked, and the answers. */
export interface Panel {
  readonly question: readonly string[];
  readonly menu?: Menu;
  /** Shown in place of the rule of the item under the cursor. */
  readonly notice?: readonly Param[];
  /** The keys that work now. */
  readonly keys: Param;
}

/** The size of the screen. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** At most `count` lines, with the one in focus among them. */
function around(lines: readonly string[], count: number, focus: number): string[] {
  const start = Math.max(0, Math.min(focus - (count >> 1), lines.length - count));
  return lines.slice(start, start + count);
}

/** A line across the screen, with a label in it. */
export function ruled({ colors }: Output, label: string, columns: number): string {
  const text = label && ` ${clip(label, columns - 5)} `;
  return colors.dim('──') + text + colors.dim('─'.repeat(Math.max(0, columns - 2 - widthOf(text))));
}

/** As tall for one item as for the next, so that the buttons stay put while the cursor moves. */
function detailLines(out: Output, { menu, notice }: Panel, columns: number): string[] {
  if (notice) return notice.flatMap((line) => wrap(out.styled(line), columns));
  if (!menu?.current) return [];
  const linesOf = ({ details = [] }: Item): string[] =>
    details.length ? wrap(details.map((line) => out.text(line)).join(' '), columns) : [];
  const most = menu.items.some(({ lengthy }) => lengthy) ? LENGTHY_DETAIL_LINES : DETAIL_LINES;
  const height = Math.min(most, Math.max(...menu.items.map((item) => linesOf(item).length)));
  const lines = linesOf(menu.current);
  return Array.from({ length: height }, (_, row) =>
    out.colors.dim(clip(lines.slice(row, row + 1 < height ? row + 1 : undefined).join(' '), columns)),
  );
}

function panelLines(out: Output, panel: Panel, columns: number, room: number): string[] {
  const question = panel.question.flatMap((line) => wrap(line, columns)).slice(0, Math.max(1, room - 2));
  const buttons = panel.menu?.lines(columns, room >= ROOMY) ?? { lines: [], focus: 0 };
  const details = detailLines(out, panel, columns);
  const kept = panel.notice ? details.length : Math.min(details.length, DETAIL_LINES - 1);
  const menu = around(buttons.lines, Math.max(1, room - question.length - kept), buttons.focus);
  if (menu.length < buttons.lines.length) menu.push(`${menu.pop()}${out.colors.dim(' ↕')}`);
  return [...question, ...menu, ...details].slice(0, Math.max(2, room));
}

/** Lays out the whole screen. The panel and the view get the room that they need, and the log has the rest. */
export function composeFrame(out: Output, { columns, rows }: Size, now: Update, panel: Panel): string[] {
  const [{ view, marks }, viewer] = [now, seatOf(now)];
  const { seat: aimed, cell } = panel.menu?.current ?? {};
  const drawn = viewLines(out, view, { viewer, marks, aimed, cell, width: columns });
  const body = view.shape === 'text' ? drawn.flatMap((line) => wrap(line, columns)) : drawn;
  const focus =
    view.shape === 'grid' ? Math.round(((cell ?? 0) / view.cells.length) * body.length) : (aimed ?? viewer ?? 0);

  // The title, two rules and the keys take a line each.
  const room = rows - 4;
  const bottom = panelLines(out, panel, columns, Math.max(room - body.length - MIN_LOG, Math.min(7, room - MIN_VIEW)));
  const top = around(body, Math.max(0, room - bottom.length), focus);
  const logRoom = Math.max(0, room - top.length - bottom.length);
  const log = logLines(out, now.log.slice(-logRoom - 1))
    .filter(Boolean)
    .flatMap((line) => hang(line, columns));

  const [title, score] = [out.colors.bold(out.text(titleOf(now))), out.styled(scoreLine(now))];
  return [
    title + ' '.repeat(Math.max(2, columns - widthOf(title + score))) + score,
    ...top,
    ruled(out, view.shape === 'table' ? out.styled(turnLine(view)) : '', columns),
    ...Array.from({ length: logRoom }, (_, row) => log[Math.max(0, log.length - logRoom) + row] ?? ''),
    ruled(out, view.shape === 'table' ? resolvingLine(out, view) : '', columns),
    ...bottom,
    out.colors.dim(out.text(panel.keys)),
  ].map((line) => clip(line, columns));
}
