import { nextTurn } from '#thread';
import type { Registry } from '@peachgarden/engine';
import type { Batch, Delivery, Order, Workers } from './job.js';

/** Runs batches on the calling thread, one at a time. Every other kind of worker ends in one of these. */
export class ThisThread implements Workers {
  readonly batchSeconds = 0.2;
  #prepared: { readonly run: string; readonly work: (batch: Batch) => unknown } | undefined;

  constructor(private readonly registry: Registry) {}

  capacity(): number {
    return 1;
  }

  async run({ task, spec, run, batch }: Order): Promise<Delivery> {
    // Lets timers and streams have their turn between batches.
    await nextTurn();
    if (this.#prepared?.run !== run) this.#prepared = { run, work: task.prepare(this.registry, spec as never) };
    const start = performance.now();
    const result: unknown = await this.#prepared.work(batch);
    return { result, seconds: (performance.now() - start) / 1000 };
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
