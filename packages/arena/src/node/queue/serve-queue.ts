import type { Message, Registry } from '@peachgarden/engine';
import type { Batch } from '../../batches/job.js';
import { stampDifference, stampOf } from '../../batches/stamp.js';
import type { Stamp } from '../../batches/stamp.js';
import type { ThreadReply } from '../../batches/serve.js';
import type { Threads } from '../threads.js';
import { JobError } from '../../errors.js';
import { arenaTasks } from '../../jobs/tasks.js';
import { ORDER_FORMAT, QUEUE, connect } from './connection.js';
import type { QueueOptions, QueuedOrder } from './connection.js';

/** A batch whose worker has died goes back to the queue after this long, and up to twice as much again. */
const LOCK_MS = 5000;
/** A batch that has outlived this many workers is taken to be what kills them. */
const MAX_STALLS = 5;

/** What a worker did with one batch. */
export interface BatchReport {
  readonly task: string;
  readonly batch?: Batch;
  /** Why it was refused, or failed. The command that sent it is told the same. */
  readonly failure?: Message;
}

/** Where to take batches from, and where to run them. */
export interface ServeOptions extends QueueOptions {
  /** Made with `always`, so that the calling thread stays free to hold its claim on each batch. */
  readonly threads: Threads;
  /** Digests of the code that plays, asked for at each batch since files can change under a running worker. */
  readonly code?: () => readonly string[];
  readonly onBatch?: (report: BatchReport) => void;
}

/** A worker that is taking batches. */
export interface QueueService {
  /** Host and port only: safe to print. */
  readonly address: string;
  /** Resolves if Redis refuses it for good. The caller then closes it. */
  readonly failed: Promise<JobError>;
  /** Takes no more batches, and waits for those in hand. */
  close(): Promise<void>;
}

function refusal(order: Partial<QueuedOrder> | null, stamp: Stamp, version: string): Message | undefined {
  const malformed = { key: 'arena.error.queue.malformed' };
  if (typeof order?.version !== 'string') return malformed;
  if (order.format !== ORDER_FORMAT || order.version !== version) {
    return { key: 'arena.error.queue.version', params: { worker: version, job: order.version } };
  }
  const { packs, batch } = order;
  if (!Array.isArray(packs) || !Number.isSafeInteger(batch?.from) || !Number.isSafeInteger(batch?.to)) return malformed;
  const differing = stampDifference(packs.map(String), stamp);
  return differing.length ? { key: 'arena.error.queue.packs', params: { packs: differing } } : undefined;
}

/** Runs batches from a queue with this registry's plugins, and no others, until it is closed. */
export async function serveQueue(registry: Registry, options: ServeOptions): Promise<QueueService> {
  const { version, threads, code, onBatch } = options;
  const connection = await connect(options);
  const { bullmq, redis, address } = connection;

  const answer = async (order: QueuedOrder): Promise<ThreadReply> => {
    const failure = refusal(order, [...stampOf(registry), ...(code?.() ?? [])], version);
    if (failure) return { failure };
    const task = arenaTasks.find(({ id }) => id === order.task);
    if (!task) return { failure: { key: 'arena.error.task', params: { task: String(order.task) } } };
    try {
      return await threads.run({ task, spec: order.spec, run: order.run, batch: order.batch });
    } catch (error) {
      if (error instanceof JobError) return { failure: error.detail };
      throw error;
    }
  };

  const worker = new bullmq.Worker<QueuedOrder, ThreadReply | undefined>(
    QUEUE,
    async ({ name, data }) => {
      // Only the id is left of a batch that has expired.
      if (!name) return undefined;
      const reply = await answer(data);
      onBatch?.('failure' in reply ? { task: name, failure: reply.failure } : { task: name, batch: data.batch });
      return reply;
    },
    {
      connection: redis,
      concurrency: threads.count,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS,
      maxStalledCount: MAX_STALLS,
      runRetryDelay: 1000,
      // For those that have expired. Every other batch says how long it is kept.
      removeOnComplete: { count: 0 },
      removeOnFail: { count: 0 },
    },
  );
  let refused = false;
  const failed = new Promise<JobError>((resolve) => {
    // After an outage it reconnects, and the command queues again whatever was lost.
    worker.on('error', (error) => {
      const fatal = connection.fatal(error);
      refused ||= Boolean(fatal);
      if (fatal) resolve(fatal);
    });
  });
  await worker.waitUntilReady();
  return {
    address,
    failed,
    async close() {
      await worker.close(refused || redis.status !== 'ready');
      redis.disconnect();
    },
  };
}
