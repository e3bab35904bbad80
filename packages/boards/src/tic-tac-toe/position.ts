import { NOBODY, illegalAction } from '@peachgarden/engine';
import type { Action, CellView, GridView, Position, Result } from '@peachgarden/engine';
import { DRAW, MoveLists, WINS, countBits, squash } from '../board.js';

/** Seat 0 is X, whoever starts. */
export const SEATS = ['X', 'O'] as const;

// A set of squares is nine bits, row by row from the top left.
const SQUARES = ['a1', 'b1', 'c1', 'a2', 'b2', 'c2', 'a3', 'b3', 'c3'];
const BOARD = 0o777;
const LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const MOVES = new MoveLists(SQUARES);
const CENTRE_FIRST = new MoveLists(SQUARES, [4, 0, 2, 6, 8, 1, 3, 5, 7]);

/** For every set of marks, the squares of its complete lines. */
const COMPLETE = new Uint16Array(BOARD + 1);
for (const line of LINES) {
  for (let marks = line; marks <= BOARD; marks = (marks + 1) | line) COMPLETE[marks] = (COMPLETE[marks] ?? 0) | line;
}

/** The bit of a square, or 0 for what names none. */
function bitOf(action: Action): number {
  const square = (action.charCodeAt(1) - 49) * 3 + action.charCodeAt(0) - 97;
  return SQUARES[square] === action ? 1 << square : 0;
}

/** A game of tic-tac-toe in progress. */
export class TicTacToe implements Position {
  result: Result | undefined = undefined;
  #crosses = 0;
  #noughts = 0;
  #open = BOARD;
  #latest = 0;
  #side: number;

  constructor(first: number) {
    this.#side = first;
  }

  get toMove(): number {
    return this.result ? NOBODY : this.#side;
  }

  get turns(): number {
    return countBits(this.#crosses | this.#noughts) + (this.result ? 0 : 1);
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
    const bit = bitOf(action) & this.#open;
    if (!bit) throw illegalAction(action, this.actions());
    const marks = this.#side ? (this.#noughts |= bit) : (this.#crosses |= bit);
    this.#latest = bit;
    this.#open ^= bit;
    if (COMPLETE[marks]) {
      this.result = WINS[this.#side];
      this.#open = 0;
    } else if (!this.#open) this.result = DRAW;
    this.#side ^= 1;
  }

  fork(): TicTacToe {
    const copy = new TicTacToe(this.#side);
    copy.result = this.result;
    copy.#crosses = this.#crosses;
    copy.#noughts = this.#noughts;
    copy.#open = this.#open;
    copy.#latest = this.#latest;
    return copy;
  }

  key(): number {
    return (this.#crosses << 10) | (this.#noughts << 1) | this.#side;
  }

  /** Compares the marks that each side has on lines that it can still complete. */
  evaluate(seat: number): number {
    let lead = 0;
    for (const line of LINES) {
      const crosses = countBits(this.#crosses & line);
      const noughts = countBits(this.#noughts & line);
      if (!crosses || !noughts) lead += crosses * crosses - noughts * noughts;
    }
    return squash(seat ? -lead : lead, 12);
  }

  view(): GridView {
    const winning = (COMPLETE[this.#crosses] ?? 0) | (COMPLETE[this.#noughts] ?? 0);
    const cells = SQUARES.map((name, square): CellView => {
      const bit = 1 << square;
      return {
        name,
        ...(bit & (this.#crosses | this.#noughts) ? { owner: bit & this.#crosses ? 0 : 1 } : {}),
        ...(bit & this.#open ? { action: name } : {}),
        ...(bit & winning ? { winning: true } : {}),
        ...(bit & this.#latest ? { latest: true } : {}),
      };
    });
    const seats = SEATS.map((symbol) => ({ name: symbol, symbol }));
    return { shape: 'grid', seats, pieces: 'marks', columns: ['a', 'b', 'c'], rows: ['1', '2', '3'], cells };
  }
}
