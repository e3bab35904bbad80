import type { Placed, Totals } from '@peachgarden/authoring/check';

/** What the checking thread is started with. */
export interface Order {
  /** None means the built-in packs. */
  readonly specs: readonly string[];
  readonly seed: number;
  /** The thread counts its steps at `BEATS`, and puts how many timeouts the current one may take at `ALLOWANCE`. */
  readonly pulse: Int32Array;
}

export const BEATS = 0;
export const ALLOWANCE = 1;

/** The name of the thread's global function that gives, as JSON, a `Placed` for whatever it is doing now. */
export const WHEREABOUTS = 'peachgardenWhereabouts';

/** What the thread tells its host. */
export type News =
  | { readonly finding: Placed }
  | { readonly progress: readonly [done: number, total: number] }
  | { readonly totals: Totals };
