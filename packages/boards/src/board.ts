import type { Action, Result } from '@peachgarden/engine';

/** The result when seat 0 or seat 1 has won. Shared, so that ending a game allocates nothing. */
export const WINS: readonly Result[] = [0, 1].map((seat) => Object.freeze({ winners: Object.freeze([seat]) }));

/** The result of a full board with no line. */
export const DRAW: Result = Object.freeze({ winners: Object.freeze([]) });

/** How many bits of a word are set. */
export function countBits(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Maps any lead to a number strictly between -1 and 1. A lead of `half` gives one half. */
export function squash(lead: number, half: number): number {
  return lead / (Math.abs(lead) + half);
}

/** The list of moves for every set of open places, each made once and then shared by all positions. */
export class MoveLists {
  readonly #lists: (readonly Action[] | undefined)[];

  /** Bit n of a set stands for `names[n]`. `order` gives the bits in the order that they are listed. */
  constructor(
    private readonly names: readonly Action[],
    private readonly order: readonly number[] = names.map((_, bit) => bit),
  ) {
    this.#lists = Array.from({ length: 1 << names.length }, () => undefined);
  }

  /** The moves in a set. */
  of(open: number): readonly Action[] {
    return this.#lists[open] ?? this.#make(open);
  }

  #make(open: number): readonly Action[] {
    const moves = this.order.filter((bit) => (open >> bit) & 1).map((bit) => this.names[bit] as Action);
    return (this.#lists[open] = Object.freeze(moves));
  }
}
