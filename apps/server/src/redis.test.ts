import { execFileSync, spawnSync } from 'node:child_process';
import { expect, it, onTestFinished } from 'vitest';
import { LIMITS } from './limits.js';
import { askOf, pair, serve, take } from './testing/fixture.js';
import { startRedis } from './testing/server.js';
import { soakRooms } from './testing/soak.js';

const plan = { games: 5, atOnce: 5, killEvery: 200, seed: 1 };
const noRedis = Boolean(spawnSync('redis-server', ['--version']).error) && !process.env.CI;

it.skipIf(noRedis)(
  'two processes share a Redis, and a dead one’s rooms come back on the other',
  async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const [first, second] = await Promise.all([serve(['--redis', redis.url]), serve(['--redis', redis.url])]);

    const rooms = [await pair(first.url), await pair(first.url), await pair(first.url), await pair(first.url)];
    for (const seats of rooms) await take(seats, 'a1 a2');
    const ask = (...words: string[]) => String(execFileSync('redis-cli', ['-u', redis.url, ...words])).trim();
    const { key, code } = rooms[0]![0].room;
    const minutesLeft = (name: string) => Number(ask('ttl', `peachgarden:${name}`)) / 60;
    expect(minutesLeft(`code:{${code}}`)).toBeCloseTo(LIMITS.codeSeconds / 60, -1);
    expect(minutesLeft(`room:{${key}}`)).toBeCloseTo(LIMITS.keptDays * 24 * 60, -1);
    expect(await (await fetch(`${second.url}health`)).json()).not.toMatchObject({ rooms: 0 });
    await second.stop();
    await Promise.all(rooms.map((seats) => take(seats, 'b1 b2')));
    for (const [x] of rooms) expect([await askOf(x), x.present?.log.length]).toMatchObject([{}, 4]);

    const { faults, kills } = await soakRooms({ ...plan, servers: [first, await second.start()] });
    expect(faults).toEqual([]);
    expect(kills).toBeGreaterThan(0);
  },
  300_000,
);
