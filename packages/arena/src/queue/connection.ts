import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as BullMQ from 'bullmq';
import type * as IORedis from 'ioredis';
import type { Batch } from '../batches/job.js';
import type { Stamp } from '../batches/stamp.js';
import { JobError, badJob } from '../errors.js';

const CONNECT_MS = 4000;
const RETRY_MS = 500;

/** The name of the BullMQ queue. */
export const QUEUE = 'peachgarden';

/** The version of `QueuedOrder`. */
export const ORDER_FORMAT = 1;

/** Where the queue is, and what both of its ends must agree on. */
export interface QueueOptions {
  /** Such as `redis://host:6379` or `rediss://user:password@host:6380/0`. */
  readonly url: string;
  /** The version of the host program. A worker refuses a job made with another. */
  readonly version: string;
}

/** A batch as it lies in the queue. It names plugins and opponents, and holds no code, command or path to open. */
export interface QueuedOrder {
  readonly format: number;
  readonly version: string;
  readonly packs: Stamp;
  readonly task: string;
  readonly spec: unknown;
  readonly run: string;
  readonly batch: Batch;
}

/** An open connection, which reconnects by itself. */
export interface Connection {
  readonly bullmq: typeof BullMQ;
  readonly redis: IORedis.Redis;
  /** Host and port only: safe to print. */
  readonly address: string;
}

/** Looks beside this package, then in the working folder, which is where a user of a global install would put them. */
function loadLibraries(): [typeof BullMQ, typeof IORedis] {
  for (const base of [import.meta.url, join(process.cwd(), 'index.js')]) {
    const load = createRequire(base);
    try {
      return [load('bullmq') as typeof BullMQ, load('ioredis') as typeof IORedis];
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    }
  }
  throw new JobError('arena.error.queue.install');
}

/** An address that does not parse is never quoted: any part of it could be the password. */
function parseAddress(text: string): IORedis.RedisOptions & { readonly address: string } {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text);
    if (/^rediss?:$/.test(protocol) && hostname && /^(\/\d*)?$/.test(pathname) && !search && !hash) {
      return {
        address: `${hostname}:${port || 6379}`,
        host: hostname.replace(/^\[|\]$/g, ''),
        port: Number(port || 6379),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || undefined,
        db: Number(pathname.slice(1)),
        tls: protocol === 'rediss:' ? {} : undefined,
      };
    }
  } catch {
    // Refused below.
  }
  throw badJob('arena.error.queue.address');
}

/** Connects, or throws `JobError` within a few seconds. */
export async function connect(url: string): Promise<Connection> {
  const { address, ...options } = parseAddress(url);
  const [bullmq, { Redis }] = loadLibraries();
  // BullMQ needs commands to wait through an outage instead of failing.
  const redis = new Redis({
    ...options,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    disconnectTimeout: 100,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('ETIMEDOUT')), CONNECT_MS);
      redis.once('ready', resolve).on('error', reject);
    });
    return { bullmq, redis, address };
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code ?? (options.password ? message.replaceAll(options.password, '***') : message);
    throw new JobError('arena.error.queue.unreachable', { address, reason });
  } finally {
    clearTimeout(timer);
  }
}
