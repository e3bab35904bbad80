import type { Registry } from '@peachgarden/engine';

/** The items numbered from `from` up to, but not including, `to`. An item is a game, or all the games on one deal. */
export interface Batch {
  readonly from: number;
  readonly to: number;
  /** What the batch before left behind, in a job that has `carry`. */
  readonly carry?: unknown;
}

/** The part of a job that runs on a worker. `Spec` and `Result` travel between threads, so they are plain data. */
export interface Task<Spec = never, Result = unknown> {
  readonly id: string;
  /** Called once on each thread. What it returns must depend on nothing but the spec and the items' numbers. */
  prepare(registry: Registry, spec: Spec): (batch: Batch) => Result | Promise<Result>;
}

/**
 * Numbered items to work through. Results are added in order of number, whichever worker finishes first. Batches are
 * cut to fit the pace, so the final state must not depend on where the cuts fall: add whole numbers or lists, or else
 * fix `batchSize`. To be resumed or queued, `Spec`, `Result` and `State` must survive JSON.
 */
export interface Job<Spec, Result, State> {
  readonly task: Task<Spec, Result>;
  /** All that decides the result. */
  readonly spec: Spec;
  /** Kept in a checkpoint, so that a command that picked its own seed can find it again. */
  readonly seed?: number;
  /** The state before any item. */
  start(): State;
  /** How many items there are in all, as far as the state can tell. A sequential test lowers it once it has decided. */
  size(state: State): number;
  /** Adds a batch's result to the state, in place. */
  add(state: State, result: Result, batch: Batch): void;
  /** Cuts the items at multiples of this. */
  readonly batchSize?: number;
  /** For a job in which each batch needs something from the one before. It runs on the calling thread. */
  carry?(state: State): unknown;
}

/** A batch with all that a worker needs to run it. */
export interface Order {
  readonly task: Task;
  readonly spec: unknown;
  /** The same for every batch of one job, and different between jobs, so that a worker prepares each job once. */
  readonly run: string;
  readonly batch: Batch;
}

/** A finished batch. */
export interface Delivery {
  readonly result: unknown;
  /** How long the work itself took. */
  readonly seconds: number;
}

/** Where batches run, such as `Threads`. */
export interface Workers {
  /** @internal How long a batch should take, to make the cost of sending it small. */
  readonly batchSeconds: number;
  /** @internal How many batches to keep under way, given the seconds of work that are done and that seem to be left. */
  capacity(spent: number, left: number): number;
  /** @internal Resolves once for each order. */
  run(order: Order): Promise<Delivery>;
  /** Stops whatever is still under way. */
  close(): Promise<void>;
}
