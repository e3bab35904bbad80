import { NOBODY, illegalAction } from '@peachgarden/engine';
import type { Action, CellView, GridView, Message, Position, Result } from '@peachgarden/engine';
import { DRAW, MoveLists, WINS, countBits, squash } from '../board.js';
import { COLUMN_BITS, LOW_BITS, STEPS, hasFour, holds, prospects } from './bitboard.js';

/** Seat 0 is red, whoever starts. */
export const SEATS: readonly Message[] = [{ key: 'game.connect-four.red' }, { key: 'game.connect-four.yellow' }];

const COLUMNS = ['1', '2', '3', '4', '5', '6', '7'];
const ROWS = ['f', 'e', 'd', 'c', 'b', 'a'];
const MOVES = new MoveLists(COLUMNS);
const CENTRE_FIRST = new MoveLists(COLUMNS, [3, 2, 4, 1, 5, 0, 6]);

/** A game of connect four in progress. */
export class ConnectFour implements Position {
  result: Result | undefined = undefined;
  // The discs of the side to move, and of the side that moved last.
  #low = 0;
  #high = 0;
  #lastLow = 0;
  #lastHigh = 0;
  /** A bit for each column that takes a disc. */
  #open = 0b1111111;
  #latest = -1;
  #side: number;

  constructor(first: number) {
    this.#side = first;
  }

  get toMove(): number {
    return this.result ? NOBODY : this.#side;
  }

  get turns(): number {
    return countBits(this.#low | this.#lastLow) + countBits(this.#high | this.#lastHigh) + (this.result ? 0 : 1);
  }

  get quiet(): boolean {
    return true;
  }

  actions(): readonly Action[] {
    return MOVES.of(this.#open);
  }

  searchActions(): readonly Action[] {
    return CENTRE_FIRST.of(this.#open);
  }

  apply(action: Action): void {
    const column = action.charCodeAt(0) - 49;
    if (COLUMNS[column] !== action || !((this.#open >> column) & 1)) throw illegalAction(action, this.actions());
    let low = this.#low;
    let high = this.#high;
    const foot = column * COLUMN_BITS;
    const stack = foot < LOW_BITS ? (low | this.#lastLow) >>> foot : (high | this.#lastHigh) >>> (foot - LOW_BITS);
    const height = 32 - Math.clz32(stack & 0b111111);
    const cell = foot + height;
    if (cell < LOW_BITS) low |= 1 << cell;
    else high |= 1 << (cell - LOW_BITS);
    if (height === ROWS.length - 1) this.#open ^= 1 << column;
    if (hasFour(low, high)) {
      this.result = WINS[this.#side];
      this.#open = 0;
    } else if (!this.#open) this.result = DRAW;
    this.#low = this.#lastLow;
    this.#high = this.#lastHigh;
    this.#lastLow = low;
    this.#lastHigh = high;
    this.#latest = cell;
    this.#side ^= 1;
  }

  fork(): ConnectFour {
    const copy = new ConnectFour(this.#side);
    copy.result = this.result;
    copy.#low = this.#low;
    copy.#high = this.#high;
    copy.#lastLow = this.#lastLow;
    copy.#lastHigh = this.#lastHigh;
    copy.#open = this.#open;
    copy.#latest = this.#latest;
    return copy;
  }

  /** A column of height h is 2^h - 1, so adding one side's discs gives each filling a number of its own. */
  key(): number {
    const low = (this.#low | this.#lastLow) + this.#low;
    const high = (this.#high | this.#lastHigh) + this.#high;
    return (high * (1 << LOW_BITS) + low) * 2 + this.#side;
  }

  evaluate(seat: number): number {
    const lead =
      prospects(this.#low, this.#high, this.#lastLow, this.#lastHigh) -
      prospects(this.#lastLow, this.#lastHigh, this.#low, this.#high);
    return squash(seat === this.#side ? lead : -lead, 80);
  }

  view(): GridView {
    const cells = ROWS.flatMap((row, depth) =>
      COLUMNS.map((action, column): CellView => {
        const cell = column * COLUMN_BITS + ROWS.length - 1 - depth;
        const owner = this.#owner(cell);
        return {
          name: action + row,
          ...(owner === undefined ? {} : { owner }),
          ...(owner === undefined && (this.#open >> column) & 1 ? { action } : {}),
          ...(this.#inFour(cell) ? { winning: true } : {}),
          ...(cell === this.#latest ? { latest: true } : {}),
        };
      }),
    );
    const seats = SEATS.map((name, seat) => ({ name, symbol: seat ? 'O' : 'X' }));
    return { shape: 'grid', seats, pieces: 'discs', columns: [...COLUMNS], rows: [...ROWS], cells };
  }

  #owner(cell: number): number | undefined {
    if (holds(this.#low, this.#high, cell)) return this.#side;
    return holds(this.#lastLow, this.#lastHigh, cell) ? this.#side ^ 1 : undefined;
  }

  #inFour(cell: number): boolean {
    const run = (from: number, step: number): number =>
      holds(this.#lastLow, this.#lastHigh, from) ? 1 + run(from + step, step) : 0;
    return STEPS.some((step) => run(cell, step) + run(cell, -step) > 4);
  }
}
