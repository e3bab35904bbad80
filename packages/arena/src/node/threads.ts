import { availableParallelism } from 'node:os';
import type { Registry } from '@peachgarden/engine';
import type { Piscina } from 'piscina';
import { JobError } from '../errors.js';
import type { Delivery, Order, Workers } from '../batches/job.js';
import type { ThreadOrder, ThreadReply } from '../batches/serve.js';
import { ThisThread } from '../batches/this-thread.js';

/** A pool takes some tenths of a second to start and warm up. The first batches are too cold to judge the pace by. */
const SECONDS_TO_JUDGE = 0.25;
const SECONDS_WORTH_A_POOL = 1.5;
/** V8 would let each thread's young generation grow several times larger, for no gain in speed. */
const YOUNG_GENERATION_MB = 12;

/** How to start threads. */
export interface ThreadOptions {
  /** A module whose default export is `serveBatches(...)`. Each thread loads it. */
  readonly entry: URL;
  /** Plain data that each thread passes to the function that builds its registry. */
  readonly setup?: unknown;
  /** All cores by default. With 1, every batch runs on the calling thread. */
  readonly count?: number;
  /** @internal Use the pool from the first batch on, even for a short job or a single thread. */
  readonly always?: boolean;
}

/** Spreads batches over a pool of threads. A job begins on the calling thread, and a short one never leaves it. */
export class Threads implements Workers {
  /** @internal */
  readonly batchSeconds = 0.2;
  /** How many threads it uses at most. */
  readonly count: number;
  readonly #here: ThisThread;
  readonly #options: ThreadOptions;
  #pool: Promise<Piscina<ThreadOrder, ThreadReply>> | undefined;

  constructor(registry: Registry, options: ThreadOptions) {
    this.count = options.count ?? availableParallelism();
    this.#here = new ThisThread(registry);
    this.#options = options;
  }

  /** @internal Whether the pool has been started. */
  get started(): boolean {
    return this.#pool !== undefined;
  }

  /** @internal */
  capacity(spent: number, left: number): number {
    const worthIt = this.count > 1 && spent >= SECONDS_TO_JUDGE && left >= SECONDS_WORTH_A_POOL;
    if (worthIt || this.#options.always) this.#pool ??= this.#start();
    // One batch running and one waiting for each thread, so that none idles while a result is added.
    return this.#pool ? 2 * this.count : 1;
  }

  /** @internal */
  async run(order: Order): Promise<Delivery> {
    if (this.#options.always) this.#pool ??= this.#start();
    if (!this.#pool) return this.#here.run(order);
    const pool = await this.#pool;
    const reply = await pool
      .run({ ...order, task: order.task.id, setup: this.#options.setup })
      .catch((error: unknown) => {
        throw new JobError('arena.error.thread', { reason: error instanceof Error ? error.message : String(error) });
      });
    if ('failure' in reply) throw new JobError(reply.failure.key, reply.failure.params);
    return reply;
  }

  /** Ends the threads, and whatever they are playing. */
  async close(): Promise<void> {
    const pool = await this.#pool?.catch(() => undefined);
    this.#pool = undefined;
    await pool?.destroy();
  }

  async #start(): Promise<Piscina<ThreadOrder, ThreadReply>> {
    const { Piscina } = await import('piscina');
    const pool = new Piscina<ThreadOrder, ThreadReply>({
      filename: this.#options.entry.href,
      minThreads: this.count,
      maxThreads: this.count,
      // An idle thread must keep its event loop turning, to see its bots' programs end.
      atomics: 'disabled',
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    });
    // A thread that fails with a batch in hand rejects that batch. One that fails while idle is simply replaced.
    pool.on('error', () => undefined);
    return pool;
  }
}
