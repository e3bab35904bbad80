import type { Picks } from './candidates.js';

/** Chances this close are equal. */
export const TIE = 1e-12;

/** How far a world is played on before it is evaluated: until nothing is resolving, the seat's play ends, or a round. */
export type Horizon = 'rest' | 'turn' | 'round';

/** A choice and the plays that are to follow it, with the seat's chance to win after them in each world so far. */
export class Trial {
  readonly values: number[] = [];

  constructor(
    readonly picks: Picks,
    /** Each is left out in a world where it cannot be made. */
    readonly rest: readonly Picks[] = [],
    readonly horizon: Horizon = 'rest',
  ) {}

  /** Its chance over the first `count` worlds. */
  mean(count: number): number {
    return this.values.slice(0, count).reduce((sum, value) => sum + value, 0) / count;
  }

  /** How far it is ahead of another over the worlds that both have met, and the standard error of that. */
  lead(other: Trial): { readonly mean: number; readonly error: number } {
    const count = Math.min(this.values.length, other.values.length);
    let sum = 0;
    let squares = 0;
    for (let world = 0; world < count; world++) {
      const gap = (this.values[world] as number) - (other.values[world] as number);
      sum += gap;
      squares += gap * gap;
    }
    const mean = sum / count;
    return { mean, error: Math.sqrt(Math.max(0, squares / count - mean * mean) / Math.max(1, count - 1)) };
  }
}
