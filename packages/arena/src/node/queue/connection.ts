import { createRequire } from 'node:module';
import { isIP } from 'node:net';
import { join } from 'node:path';
import type * as BullMQ from 'bullmq';
import type * as IORedis from 'ioredis';
import type { Batch } from '../../batches/job.js';
import type { Stamp } from '../../batches/stamp.js';
import { JobError, badJob } from '../../errors.js';

const CONNECT_MS = 4000;
const RETRY_MS = 500;
/** What Redis says while it starts, fails over or waits for a replica. Before version 7, a script's name comes first. */
const PASSING = /(?:^|: +-)(?:LOADING|BUSY|READONLY|NOREPLICAS|MASTERDOWN|TRYAGAIN|UNBLOCKED)\b/;
/** Refusals that come closer together than this are one outage. */
const SAME_OUTAGE_MS = 10_000;
/** Tells ioredis to connect again and then repeat the command. */
const RESEND = 2;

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
  /** Told once in each spell for which Redis refuses commands that it will take later. They wait. */
  readonly onWait?: (address: string, reason: string) => void;
}

/** A batch as it lies in the queue. It names plugins and opponents, and holds no code, command or path to open. */
export interface QueuedOrder {
  readonly format: number;
  readonly version: string;
  /** The packs, and the digests of the code. */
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
  /** The error to end with, if this one is a refusal that waiting will not mend. */
  fatal(error: unknown): JobError | undefined;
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
      const host = hostname.replace(/^\[|\]$/g, '');
      return {
        address: `${hostname}:${port || 6379}`,
        host,
        port: Number(port || 6379),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || undefined,
        db: Number(pathname.slice(1)),
        // Node sends no server name unless it is given one, and TLS allows no address as a name.
        tls: protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
      };
    }
  } catch {
    // Refused below.
  }
  throw badJob('arena.error.queue.address');
}

/** Connects, or throws `JobError` within a few seconds. */
export async function connect({ url, onWait }: QueueOptions): Promise<Connection> {
  const { address, ...options } = parseAddress(url);
  const [bullmq, { Redis }] = loadLibraries();
  const unusable = (error: unknown): JobError => {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code ?? (options.password ? message.replaceAll(options.password, '***') : message);
    return new JobError('arena.error.queue.unreachable', { address, reason });
  };
  const fatal = (error: unknown): JobError | undefined => {
    const { name, message } = error as Error;
    return name === 'ReplyError' && !PASSING.test(message) && !message.startsWith('NOSCRIPT')
      ? unusable(error)
      : undefined;
  };
  let refusedAt = -Infinity;
  // BullMQ needs commands to wait through an outage instead of failing.
  const redis = new Redis({
    ...options,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    disconnectTimeout: 100,
    // After a failover, only a new connection reaches the new primary.
    reconnectOnError({ message }) {
      if (!PASSING.test(message)) return false;
      if (performance.now() - refusedAt > SAME_OUTAGE_MS) onWait?.(address, message.replace(/ script: .*/s, ''));
      refusedAt = performance.now();
      return RESEND;
    },
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('ETIMEDOUT')), CONNECT_MS);
      // BullMQ works by scripts, so a user who may not run them on the queue's keys is of no use.
      const probe = (): void => void redis.eval('return 1', 1, `bull:${QUEUE}:wait`).then(resolve, reject);
      redis.once('ready', probe).on('error', reject);
    });
    return { bullmq, redis, address, fatal };
  } catch (error) {
    redis.disconnect();
    throw unusable(error);
  } finally {
    clearTimeout(timer);
  }
}
