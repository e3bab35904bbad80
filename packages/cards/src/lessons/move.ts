import { DONE, PASS } from '@peachgarden/engine';
import type { Action, Position } from '@peachgarden/engine';
import { resolve } from '../testing/names.js';
import type { Named } from '../testing/names.js';
import { LETTERS } from '../testing/setup.js';
import type { Letter } from '../testing/setup.js';

const END = 'end';

/** A step's move, such as `A: kill B`, as it is being made. */
export class Move {
  readonly seat: number;
  readonly #picks: readonly Named[];

  constructor(readonly text: string) {
    const [, letter, picks] = /^([A-H]):\s*(\S.*)$/.exec(text.trim()) ?? [];
    if (!picks) throw new Error(`The move "${text}" is not a seat and its picks, such as "A: kill B".`);
    const seatOf = (word?: string): number => LETTERS.indexOf(word as Letter);
    this.seat = seatOf(letter);
    this.#picks = picks.split(/[\s,]+/).map((word) => (seatOf(word) < 0 ? word : { index: seatOf(word) }));
  }

  /** Whether the open prompt is the one that it answers. */
  isDue(position: Position): boolean {
    return position.toMove === this.seat && this.offered(position, []).length > 0;
  }

  /** The picks that carry it on from those that have been made. Cards may come in any order, and any copy will do. */
  offered(position: Position, made: readonly Action[]): Action[] {
    const actions = position.actions();
    const [first] = this.#picks;
    if (first === END || first === PASS)
      return actions.includes(PASS) && position.quiet === (first === END) ? [PASS] : [];
    const left = this.left(made);
    const seat = left.findIndex((named) => typeof named !== 'string');
    // A choice is known by its first pick, or another prompt that offers one of its cards would be taken for it.
    const next = made.length ? left.filter((_, index) => seat < 0 || index <= seat) : this.#openers(position);
    const fitting = actions.filter((action) => next.some((named) => resolve(named, [action])));
    return fitting.length || !made.length ? fitting : actions.filter((action) => action === DONE);
  }

  /** The picks that it still lacks. */
  left(made: readonly Action[]): Named[] {
    const left = [...this.#picks];
    for (const action of made) {
      const index = left.findIndex((named) => resolve(named === END ? PASS : named, [action]));
      if (index >= 0) left.splice(index, 1);
    }
    return left;
  }

  #openers({ traits }: Position): readonly Named[] {
    return traits?.discards ? this.#picks : this.#picks.slice(0, 1);
  }
}
