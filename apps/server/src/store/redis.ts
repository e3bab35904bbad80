import { isIP } from 'node:net';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { LIMITS } from '../limits.js';
import { RENEW_MS } from './store.js';
import type { Store } from './store.js';

const KEPT_SECONDS = LIMITS.keptDays * 24 * 60 * 60;

/** A process that has lost its lease, as after a long stall, must not write over the one that took its rooms. */
const WRITE = `
  if ARGV[3] ~= '' and redis.call('get', KEYS[2]) ~= ARGV[3] then return 0 end
  redis.call('hset', KEYS[1], ARGV[1], ARGV[2])
  return redis.call('expire', KEYS[1], ${KEPT_SECONDS})`;
const LEASE = `
  if (redis.call('get', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
  redis.call('set', KEYS[1], ARGV[1], 'px', ${3 * RENEW_MS})
  return 1`;
const RELEASE = `if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end`;

const named = (kind: string, key: string): string => `peachgarden:${kind}:{${key}}`;

/** The store, and the parts of Colyseus that spread rooms over processes. Rejects if Redis cannot be reached. */
export async function redisParts(url: string): Promise<{ store: Store; presence: RedisPresence; driver: RedisDriver }> {
  const { protocol, hostname } = new URL(url);
  const tls = protocol === 'rediss:' && !isIP(hostname) ? { tls: { servername: hostname } } : {};
  const redis = new Redis(url, { ...tls, lazyConnect: true, commandTimeout: 5000 });
  let cause: unknown;
  redis.on('error', (error) => (cause = error));
  await redis.connect().catch((error: unknown) => {
    redis.disconnect();
    throw cause ?? error;
  });
  // Theirs wait out an outage, since Colyseus leaves some of their promises unheard.
  const options = { ...redis.options, lazyConnect: false, commandTimeout: undefined, maxRetriesPerRequest: null };
  const store: Store = {
    read: (key) => redis.hgetall(named('room', key)),
    write: async (key, part, json, holder = '') =>
      (await redis.eval(WRITE, 2, named('room', key), named('lease', key), part, json, holder)) === 1,
    claimCode: async (code, key) =>
      (await redis.set(named('code', code), key, 'EX', LIMITS.codeSeconds, 'NX')) === 'OK',
    findCode: async (code) => (await redis.get(named('code', code))) ?? undefined,
    lease: async (key, holder) => (await redis.eval(LEASE, 1, named('lease', key), holder)) === 1,
    holder: async (key) => (await redis.get(named('lease', key))) ?? undefined,
    release: async (key, holder) => void (await redis.eval(RELEASE, 1, named('lease', key), holder)),
    ping: async () => void (await redis.ping()),
    close: () => Promise.resolve(redis.disconnect()),
  };
  return { store, presence: new RedisPresence(options), driver: new RedisDriver(options) };
}
