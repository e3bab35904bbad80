import { pips } from '@peachgarden/engine';
import type { CardFace } from '@peachgarden/engine';
import { clip, pad, widthOf } from '../../../terminal/layout.js';
import type { Output } from '../../../terminal/output.js';
import type { Item } from '../../../views/items.js';

/** Where an item is: a square's column and row, or the middle of a button and its line under the board. */
interface Spot {
  readonly index: number;
  readonly x: number;
  readonly y: number;
}

const UNDER_BOARD = 1000;
const SQUARE_WIDTH = 4;
const CARD_WIDTH = 6;

/** An answer to a question that is not the game's own, with the key of its label. */
export function button(action: string, key: string): Item {
  return { action, label: { key } };
}

/** Items with a cursor that the arrow keys move: squares of a board first, then buttons that flow over lines. */
export class Menu {
  /** The index of the item under the cursor, or -1 for a menu that is only looked at. */
  cursor: number;
  /** The hand as it was last drawn, if as cards. It comes first among the items. */
  #faces: string[][] = [];

  /** `columns` is the width of the board, in squares. */
  constructor(
    private readonly out: Output,
    readonly items: readonly Item[],
    private readonly columns = 1,
  ) {
    this.cursor = items.findIndex(({ action }) => action !== undefined);
  }

  /** The item under the cursor. */
  get current(): Item | undefined {
    return this.items[this.cursor];
  }

  /** Moves the cursor to the first item that fits, and says whether there was one. */
  pointAt(fits: (item: Item) => boolean): boolean {
    const index = this.items.findIndex(fits);
    if (index >= 0) this.cursor = index;
    return index >= 0;
  }

  /** Moves the cursor for an arrow key, and says whether it was one. */
  move(key: string, width: number): boolean {
    const count = this.items.length;
    const step = { left: -1, right: 1, tab: 1, up: -1, down: 1 }[key];
    if (!step) return false;
    const spots = this.#spots(width);
    const here = spots[this.cursor];
    const rows = [...new Set(spots.map(({ y }) => y))];
    if (here && (key === 'up' || key === 'down')) {
      const y = rows.at((rows.indexOf(here.y) + step) % rows.length);
      const nearest = spots
        .filter((spot) => spot.y === y)
        .sort((a, b) => Math.abs(a.x - here.x) - Math.abs(b.x - here.x));
      this.cursor = nearest[0]?.index ?? this.cursor;
    } else if (here && here.y < UNDER_BOARD && key !== 'tab') {
      const row = spots.filter(({ y }) => y === here.y);
      this.cursor = row.at((row.indexOf(here) + step) % row.length)?.index ?? this.cursor;
    } else this.cursor = (this.cursor + step + count) % count;
    return true;
  }

  /** The buttons as lines, and which of those holds the cursor. A `roomy` hand is drawn as cards, if one row holds it. */
  lines(width: number, roomy: boolean): { readonly lines: string[]; readonly focus: number } {
    const faces = this.items.flatMap((item, index) => (item.inHand ? [this.#face(item, item.inHand, index)] : []));
    const hand = [0, 1, 2].map((row) => faces.map((face) => face[row]).join(''));
    this.#faces = roomy && widthOf(hand[0] ?? '') <= width ? faces : [];
    const lines: string[] = [];
    const spots = this.#spots(width);
    for (const { index, y } of spots) {
      if (y >= UNDER_BOARD) lines[y - UNDER_BOARD] = (lines[y - UNDER_BOARD] ?? '') + this.#button(index, width);
    }
    if (this.#faces.length) lines.splice(0, 1, ...hand);
    return { lines, focus: Math.max(0, (spots[this.cursor]?.y ?? 0) - UNDER_BOARD) };
  }

  /** A card in three lines. Its border is double under the cursor, and broken if it cannot be picked. */
  #face({ action, drafted }: Item, card: CardFace, index: number): string[] {
    const { bold, dim, green, inverse, red } = this.out.colors;
    const pointed = index === this.cursor;
    const usable = action !== undefined || drafted || this.cursor < 0;
    const [a, b, c, d, across = '', side] = pointed ? '╔╗╚╝═║' : usable ? '╭╮╰╯─│' : '╭╮╰╯┄┆';
    const [name, corner] = [this.out.text({ key: `card.${card.id}.name` }), pips(card)];
    const inner = Math.max(CARD_WIDTH, widthOf(name));
    const middle = pad(name, inner, 'center');
    const suited = card.suit === 'heart' || card.suit === 'diamond' ? red(corner) : corner;
    return [
      `${a}${suited}${across.repeat(inner - corner.length)}${b}`,
      `${side}${pointed ? inverse(middle) : middle}${side}`,
      `${c}${across.repeat(inner - 1)}${drafted ? '✓' : across}${d}`,
    ].map(drafted ? green : !usable ? dim : pointed ? bold : String);
  }

  /** Brackets and the pointer tell every state apart without colour. */
  #button(index: number, width: number): string {
    const { out } = this;
    const { dim, green, inverse } = out.colors;
    const { label, action, drafted } = this.items[index] as Item;
    const usable = action !== undefined || this.cursor < 0;
    const text = clip((usable || drafted ? out.styled(label) : out.text(label)).replace(/[【】]/g, ''), width - 4);
    const face = drafted
      ? green(`✓${text} `)
      : action !== undefined
        ? `[${text}]`
        : usable
          ? ` ${text} `
          : dim(` ${text} `);
    return index === this.cursor ? `›${inverse(face)}` : ` ${face}`;
  }

  #spots(width: number): Spot[] {
    // Discs rest at different heights, but there is one to a column, so they count as one row.
    const squares = this.items.flatMap(({ cell }) => cell ?? []);
    const oneRow = new Set(squares.map((cell) => cell % this.columns)).size === squares.length;
    let [x, y] = [0, UNDER_BOARD];
    return this.items.map(({ cell, inHand }, index) => {
      if (cell !== undefined)
        return { index, x: (cell % this.columns) * SQUARE_WIDTH, y: oneRow ? 0 : Math.floor(cell / this.columns) };
      const size = widthOf(this.#faces[index]?.[0] ?? this.#button(index, width));
      if (x && (x + size > width || !inHand !== !this.items[index - 1]?.inHand)) [x, y] = [0, y + 1];
      x += size;
      return { index, x: x - size / 2, y };
    });
  }
}
