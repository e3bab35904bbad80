import { JobError } from '../errors.js';
import type { Delivery, Order, Workers } from './job.js';
import type { ThreadOrder, ThreadReply } from './serve.js';

/** Spreads batches over workers that the caller has started, such as a page's. The caller ends them too. */
export class Pool implements Workers {
  /** @internal */
  readonly batchSeconds = 0.2;
  readonly #workers: { readonly send: (order: unknown) => Promise<unknown>; load: number }[];

  /** Each function takes plain data to one worker's `serveBatches(...)`, and brings back its answer. */
  constructor(senders: readonly ((order: unknown) => Promise<unknown>)[]) {
    this.#workers = senders.map((send) => ({ send, load: 0 }));
  }

  /** @internal */
  capacity(): number {
    return Math.max(1, this.#workers.length);
  }

  /** @internal */
  async run(order: Order): Promise<Delivery> {
    const [worker] = this.#workers.toSorted((a, b) => a.load - b.load);
    if (!worker) throw new JobError('arena.error.no-workers');
    worker.load++;
    const sent: ThreadOrder = { ...order, task: order.task.id, setup: undefined };
    const reply = (await worker.send(sent).finally(() => worker.load--)) as ThreadReply;
    if ('failure' in reply) throw new JobError(reply.failure.key, reply.failure.params);
    return reply;
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
