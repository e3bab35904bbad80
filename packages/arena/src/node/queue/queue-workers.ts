import { setTimeout as sleep } from 'node:timers/promises';
import type { Registry } from '@peachgarden/engine';
import type { Queue } from 'bullmq';
import type { Delivery, Order, Workers } from '../../batches/job.js';
import { stampOf } from '../../batches/stamp.js';
import type { ThreadReply } from '../../batches/serve.js';
import { JobError } from '../../errors.js';
import { ORDER_FORMAT, QUEUE, connect } from './connection.js';
import type { Connection, QueueOptions, QueuedOrder } from './connection.js';

const POLL_MS = 100;
const LOST_SECONDS = 300;
const IDLE_NOTICE_MS = 3000;
const MIN_UNDER_WAY = 4;
/** A batch expires unless its command asks for it within this time, so a killed command leaves none behind. */
const LEASE_SECONDS = 60;
const KEEP = { age: LEASE_SECONDS };

interface Pending {
  readonly order: QueuedOrder;
  readonly resolve: (delivery: Delivery) => void;
  readonly reject: (error: unknown) => void;
}

/** Where the queue is, and who to tell when nobody takes from it. */
export interface SendOptions extends QueueOptions {
  /** Digests of the code that plays. A worker with other code refuses the job. */
  readonly code?: readonly string[];
  /** Called once if no worker has taken a batch after a few seconds. The job goes on waiting. */
  readonly onIdle?: (address: string) => void;
}

/**
 * This side alone keeps the list of batches under way, and keeps asking Redis for each by its id. One that Redis has
 * forgotten is queued again, and an answer is taken once, so no batch is lost or counted twice.
 */
class QueueWorkers implements Workers {
  readonly batchSeconds = 2;
  readonly #queue: Queue<QueuedOrder, ThreadReply>;
  readonly #pending = new Map<string, Pending>();
  readonly #watch: NodeJS.Timeout;
  #active = 0;
  #taken = false;
  #closed = false;
  #heardAt = performance.now();

  constructor(
    private readonly registry: Registry,
    private readonly connection: Connection,
    private readonly options: SendOptions,
  ) {
    this.#queue = new connection.bullmq.Queue(QUEUE, { connection: connection.redis });
    // An outage is seen by its length, below.
    this.#queue.on('error', () => undefined);
    this.#watch = setInterval(() => this.#checkOutage(), 1000);
    setTimeout(
      () => this.#taken || this.#closed || !this.#pending.size || options.onIdle?.(connection.address),
      IDLE_NOTICE_MS,
    ).unref();
    void this.#poll();
  }

  /** Twice what is being worked on, so that it grows until it has filled every worker. */
  capacity(): number {
    return Math.max(MIN_UNDER_WAY, Math.ceil(2 * this.#active));
  }

  run({ task, spec, run, batch }: Order): Promise<Delivery> {
    const order = {
      format: ORDER_FORMAT,
      version: this.options.version,
      packs: [...stampOf(this.registry), ...(this.options.code ?? [])],
      task: task.id,
      spec,
      run,
      batch,
    };
    return new Promise((resolve, reject) => this.#pending.set(`${run}-${batch.from}`, { order, resolve, reject }));
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#watch);
    const withdrawn = Promise.allSettled([...this.#pending.keys()].map((id) => this.#queue.remove(id)));
    await Promise.race([withdrawn.then(() => this.#queue.close()), sleep(1000, undefined, { ref: false })]);
    this.connection.redis.disconnect();
  }

  async #poll(): Promise<void> {
    while (!this.#closed) {
      try {
        const active = await this.#queue.getActiveCount();
        this.#active = Math.max(active, this.#active * 0.9);
        this.#taken ||= active > 0;
        await Promise.all([...this.#pending].map(([id, pending]) => this.#look(id, pending)));
        await this.#renew('wait');
        this.#heardAt = performance.now();
      } catch (error) {
        const fatal = this.connection.fatal(error);
        if (fatal) this.#fail(fatal);
      }
      await sleep(POLL_MS, undefined, { ref: false });
    }
  }

  async #look(id: string, pending: Pending): Promise<void> {
    const { order, resolve, reject } = pending;
    const job = await this.#queue.getJob(id);
    if (this.#closed) return;
    if (!job) await this.#queue.add(order.task, order, { jobId: id, removeOnComplete: KEEP, removeOnFail: KEEP });
    await this.#renew(id);
    // After a long outage, a batch may have outlived the list that it waited in.
    if (job && !job.finishedOn && (await job.getState()) === 'unknown') await this.#queue.remove(id);
    if (!job?.finishedOn || !this.#pending.delete(id)) return;
    this.#taken = true;
    const reply = job.returnvalue as ThreadReply | null;
    if (!reply) reject(new JobError('arena.error.queue.failed', { reason: job.failedReason }));
    else if ('failure' in reply) reject(new JobError(reply.failure.key, reply.failure.params));
    else resolve(reply);
    await this.#queue.remove(id);
  }

  #renew(key: string): Promise<unknown> {
    return this.connection.redis.expire(this.#queue.toKey(key), LEASE_SECONDS);
  }

  #checkOutage(): void {
    if (performance.now() - this.#heardAt < LOST_SECONDS * 1000) return;
    this.#fail(new JobError('arena.error.queue.lost', { address: this.connection.address, seconds: LOST_SECONDS }));
  }

  #fail(error: JobError): void {
    for (const { reject } of this.#pending.values()) reject(error);
  }
}

/** Workers on other machines, reached through BullMQ. It needs the packages `bullmq` and `ioredis`. */
export async function openQueue(registry: Registry, options: SendOptions): Promise<Workers> {
  return new QueueWorkers(registry, await connect(options), options);
}
