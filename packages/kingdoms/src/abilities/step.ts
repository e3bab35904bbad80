/** A wait for somebody's choice. Only the table's operations make these. */
export interface Pause {
  readonly id: string;
}

/** An operation that may have to wait for choices. Run it with `yield*`, which gives its result. */
export interface Step<T = void> {
  [Symbol.iterator](): Iterator<Pause, T, void>;
}

/** The rules' own steps. */
export type Flow<T = void> = Iterator<Pause, T, void> & { [Symbol.iterator](): Flow<T> };

const RETURNED = { done: true, value: undefined } as const;

/** What a rule returns when it has done all its work at once, which saves making a generator. */
export const FINISHED: Flow = { next: () => RETURNED, [Symbol.iterator]: () => FINISHED };

/** Whether a rule has anything left to do. `yield*` is always right, and the busiest loops test this to save it. */
export function waits(flow: Flow): boolean {
  return flow !== FINISHED;
}

/** More operations than this between two quiet moments is taken for an endless loop. */
export const MAX_STEPS = 100_000;

/**
 * What a plugin gets from an operation. `yield*` unwraps it at once, so one serves a whole table,
 * and one that is still wrapped shows that `yield*` was forgotten.
 */
export class PendingStep implements Step<unknown> {
  steps = 0;
  #operation: string | undefined = undefined;
  #flow: Flow<unknown> = FINISHED;

  wrap<T>(operation: string, flow: Flow<T> | void): Step<T> {
    this.check();
    if (++this.steps > MAX_STEPS)
      throw new Error(`It went on for ${MAX_STEPS} steps without coming to rest: an endless loop?`);
    this.#operation = operation;
    this.#flow = flow ?? FINISHED;
    return this as Step<T>;
  }

  /** What is left to run of a step that an effect has returned. */
  unwrap(step: Step<unknown>): Flow {
    return (step === this ? this[Symbol.iterator]() : step) as Flow;
  }

  check(): void {
    if (this.#operation === undefined) return;
    throw new Error(
      `table.${this.#operation}(...) was called without yield*. Write "yield* table.${this.#operation}(...)".`,
    );
  }

  [Symbol.iterator](): Iterator<Pause, unknown, void> {
    const flow = this.#flow;
    this.#operation = undefined;
    this.#flow = FINISHED;
    return flow;
  }
}

/** Never returns: the position drops the rules as soon as it sees that the game has a result. */
export function* halt(): Flow<never> {
  for (;;) yield { id: 'over' };
}
