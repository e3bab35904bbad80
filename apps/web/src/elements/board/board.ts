import type { Action, CellView, GridView } from '@peachgarden/engine';
import { html, nothing, svg } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { appeared } from '../base/double-press.js';
import { PeachElement, define, differs } from '../base/element.js';
import { arrowKeys } from '../base/focus.js';
import { theme } from '../base/theme.js';
import { boardStyles } from './board.styles.js';

/** Brush strokes for the two commonest symbols; any other is set in type. */
const STROKES: Readonly<Record<string, string>> = {
  X: 'M21 26c2-6 8-7 12-3 15 16 31 35 47 56-21-14-40-30-57-47-2-2-3-4-2-6zM77 21c5 2 6 7 2 11C62 50 42 66 19 80c16-20 32-40 50-57 3-3 5-3 8-2z',
  O: 'M54 18C34 15 17 31 18 52c1 19 17 32 35 30 21-2 35-25 26-44-2-5-6-10-11-13 9 11 10 25 2 36-8 12-25 15-35 6-11-10-9-29 4-36 5-3 10-3 15-3 6-1 6-9 0-10z',
};

function symbol(text: string): TemplateResult {
  return Object.hasOwn(STROKES, text) ? svg`<path d=${STROKES[text]}/>` : svg`<text x="50" y="69">${text}</text>`;
}

function piece({ pieces, seats }: GridView, owner: number): TemplateResult {
  const mark = symbol(seats[owner]?.symbol ?? '');
  const disc = svg`<circle cx="50" cy="50" r="41"/><g class="engraving" fill="currentColor">
    <circle cx="50" cy="50" r="33" fill="none" stroke="currentColor" stroke-width="1.5" opacity=".45"/>
    <g transform="translate(21 21) scale(.58)" opacity=".85">${mark}</g></g>`;
  return html`<svg class="piece" viewBox="0 0 100 100" aria-hidden="true">${pieces === 'discs' ? disc : mark}</svg>`;
}

/** The lines between the squares, tapered like brush strokes. */
function rules(columns: number, rows: number): string {
  const between = (count: number): number[] => Array.from({ length: count - 1 }, (_, index) => (index + 1) * 100);
  const down = between(columns).map((x) => `M${x} 2Q${x + 3.5} ${rows * 30} ${x} ${rows * 100 - 2}Q${x - 2} 60 ${x} 2`);
  const across = between(rows).map(
    (y) => `M2 ${y}Q${columns * 30} ${y - 3.5} ${columns * 100 - 2} ${y}Q60 ${y + 2} 2 ${y}`,
  );
  return [...down, ...across].join('');
}

/** Joins winning squares into their longest straight runs, so that a move that makes two lines shows both. */
function strikes({ cells, columns }: GridView): string {
  const width = columns.length;
  const won = (x: number, y: number): boolean => x >= 0 && x < width && Boolean(cells[y * width + x]?.winning);
  const runs = cells.flatMap((_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return (
      [
        [1, 0],
        [0, 1],
        [1, 1],
        [-1, 1],
      ] as const
    ).map(([dx, dy]) => {
      let length = 0;
      while (!won(x - dx, y - dy) && won(x + dx * length, y + dy * length)) length++;
      return { length, path: `M${x * 100 + 50} ${y * 100 + 50}l${dx * (length - 1) * 100} ${dy * (length - 1) * 100}` };
    });
  });
  const longest = Math.min(4, Math.max(2, ...runs.map(({ length }) => length)));
  return runs.flatMap(({ length, path }) => (length >= longest ? [path] : [])).join('');
}

/**
 * A grid of real buttons, all wired to one handler. The arrow keys move between them.
 *
 * @tagname pg-board
 * @fires {PeachEvent<'pg-pick'>} pg-pick - A legal square was pressed.
 * @cssprop --pg-first - The colour of the first seat's pieces.
 * @cssprop --pg-second - The colour of the second seat's pieces.
 * @cssprop --pg-cell-size - The largest that a square may be.
 * @csspart board - The grid.
 * @csspart cell - Each square.
 */
export class BoardElement extends PeachElement {
  static override styles = [theme, boardStyles];

  /** What to show. */
  @property({ attribute: false }) view: GridView | undefined;
  /** Shows the board without taking picks. */
  @property({ type: Boolean }) disabled = false;
  /** A pick to mark as suggested. */
  @property() hint: Action | undefined;

  /** The square that Tab stops at. */
  @state() private cursor = 0;
  /** The pick under the pointer, so that all squares that share it light up. */
  @state() private pointed: Action | undefined;

  override focus(): void {
    this.#buttons()[this.cursor]?.focus();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('view') && differs(this.view, changed.get('view'))) appeared(this);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { view } = this;
    if (!view) return nothing;
    const [columns, rows] = [view.columns.length, view.rows.length];
    const line = strikes(view);
    return html`<div class="centre">
      <div
        part="board"
        class="board ${view.pieces}"
        role="group"
        aria-label=${this.say('board')}
        .style=${`--columns:${columns};--rows:${rows}`}
        @click=${this.#press}
        @keydown=${(event: KeyboardEvent) => arrowKeys(event, this.#buttons(), columns)}
        @focusin=${(event: Event) => (this.cursor = this.#indexOf(event))}
        @pointerover=${(event: PointerEvent) =>
          (this.pointed = event.pointerType === 'mouse' ? view.cells[this.#indexOf(event)]?.action : undefined)}
        @pointerleave=${() => (this.pointed = undefined)}
      >
        ${view.cells.map((cell, index) => this.#cell(view, cell, index))}
        <svg class="lines" viewBox="0 0 ${columns * 100} ${rows * 100}" aria-hidden="true">
          ${view.pieces === 'marks' ? svg`<path class="rules" d=${rules(columns, rows)}/>` : nothing}
          ${line && svg`<path class="strike" pathLength="1" d=${line}/>`}
        </svg>
      </div>
    </div>`;
  }

  #cell(
    view: GridView,
    { name, owner, action, winning = false, latest = false }: CellView,
    index: number,
  ): TemplateResult {
    const row = Math.floor(index / view.columns.length);
    const open = action !== undefined && !this.disabled;
    const params = { cell: name, name: view.seats[owner ?? -1]?.name ?? '' };
    // Where squares share a pick, the piece lands on the last that is empty.
    const landing =
      open && view.cells.findLastIndex((cell) => cell.action === action && cell.owner === undefined) === index;
    const label = view.pieces === 'marks' ? name : row ? '' : view.columns[index];
    const looks = { winning, latest, hinted: landing && action === this.hint, lane: open && action === this.pointed };
    return html`<button
      type="button"
      part="cell"
      class=${classMap({ ...looks, [`seat-${(owner ?? 0) % 4}`]: owner !== undefined })}
      .style=${`--row:${row}`}
      tabindex=${index === Math.min(this.cursor, view.cells.length - 1) ? 0 : -1}
      aria-label=${this.say(owner === undefined ? 'cell.empty' : winning ? 'cell.winning' : 'cell.taken', params)}
      aria-disabled=${!open}
    >
      ${owner === undefined ? html`<span class="name" data-name=${label ?? ''}></span>` : piece(view, owner)}
    </button>`;
  }

  #press(event: Event): void {
    const action = this.view?.cells[this.#indexOf(event)]?.action;
    if (action !== undefined && !this.disabled) this.emit('pg-pick', { action, back: 0 });
  }

  #buttons(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll('button')];
  }

  #indexOf({ target }: Event): number {
    return this.#buttons().findIndex((button) => button.contains(target as Node));
  }
}

define('pg-board', BoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-board': BoardElement;
  }
}
