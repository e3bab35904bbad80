import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { playGames } from '@peachgarden/arena';
import { openQueue } from '@peachgarden/arena/node';
import { createRegistry } from '@peachgarden/packs';
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { SLOW_PLUGIN, withoutTime } from '../../testing/jobs.js';
import { runCli, runJson, scratchFolder, startCli } from '../../testing/run-cli.js';

const PASSWORD = 'open-sesame';
const WAIT = { timeout: 100_000, interval: 50 };
const installed = !spawnSync('redis-server', ['--version']).error;

/** A server of our own on loopback, which accepts connections and says nothing. */
async function silentServer(): Promise<{ readonly port: number; close(): void }> {
  const server = createServer((socket) => socket.on('error', () => undefined).unref()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: (server.address() as AddressInfo).port, close: () => server.close() };
}

/** A real Redis on loopback that keeps nothing on disk, so that a restart loses every job in it. */
async function startRedis(
  port?: number,
): Promise<{ readonly port: number; readonly url: string; kill(): Promise<unknown> }> {
  if (port === undefined) {
    const free = await silentServer();
    free.close();
    return startRedis(free.port);
  }
  const settings = [
    '--bind',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--requirepass',
    PASSWORD,
    '--save',
    '',
    '--dir',
    scratchFolder(),
  ];
  const child = spawn('redis-server', settings);
  onTestFinished(() => void child.kill('SIGKILL'));
  let log = '';
  child.stdout.on('data', (text: Buffer) => (log += text.toString()));
  await vi.waitFor(() => expect(log).toContain('Ready to accept connections'), WAIT);
  return {
    port,
    url: `redis://:${PASSWORD}@127.0.0.1:${port}`,
    kill: () => (child.kill('SIGKILL'), once(child, 'exit')),
  };
}

function clientOf(url: string): Redis {
  const client = new Redis(url).on('error', () => undefined);
  onTestFinished(() => client.disconnect());
  return client;
}

/** Resolves once a command has printed some words on its standard error. */
function says({ child }: ReturnType<typeof startCli>, words: string): Promise<void> {
  let printed = '';
  return new Promise((resolve) =>
    child.stderr.on('data', (text: string) => (printed += text).includes(words) && resolve()),
  );
}

it('tells a TLS server the name by which it was called', async () => {
  const names: string[] = [];
  const server = createTlsServer({
    SNICallback: (name, done) => (names.push(name), done(new Error('No certificate.'))),
  }).listen(0, 'localhost');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `rediss://localhost:${(server.address() as AddressInfo).port}`;
  await expect(openQueue(createRegistry(), { url, version: '1' })).rejects.toThrow('cannot be used');
  expect(names).toEqual(['localhost']);
});

it('has Redis to test against, in CI', () => {
  expect(installed || !process.env.CI).toBe(true);
});

describe.skipIf(!installed)('the queue (needs redis-server)', { timeout: 280_000 }, () => {
  it('gives the local result although a worker is killed in mid-batch and Redis restarts empty', async () => {
    const cwd = scratchFolder();
    const redis = await startRedis();
    const played = (log: string): number =>
      existsSync(join(cwd, log)) ? readFileSync(join(cwd, log), 'utf8').split('\n').length - 1 : 0;
    const worker = (log: string, pause: number): ReturnType<typeof startCli> =>
      startCli(`worker --queue ${redis.url} --plugin slow.mjs --workers 1 --json`, {
        cwd,
        env: { PAUSE: `${pause}`, TRACE: log },
      });
    writeFileSync(join(cwd, 'slow.mjs'), SLOW_PLUGIN);
    const call = 'run tic-tac-toe --plugin slow.mjs --opponents slow,random --games 300 --seed 1';

    // The first worker never finishes a game, so it dies with a batch in hand.
    const doomed = worker('doomed.log', 1e6);
    const job = startCli(`${call} --queue ${redis.url} --json --resume job.json`, { cwd, env: { TRACE: 'job.log' } });
    await vi.waitFor(() => expect(played('doomed.log')).toBe(1), WAIT);
    doomed.child.kill('SIGKILL');
    const steady = worker('steady.log', 60);
    // Results are added in order, so any progress shows that the dead worker's batch was played again.
    await vi.waitFor(() => expect(readFileSync(join(cwd, 'job.json'), 'utf8')).not.toContain('"done":0,'), WAIT);
    expect(job.child.exitCode).toBeNull();
    await redis.kill();
    await startRedis(redis.port);

    const { code, stdout, stderr } = await job.ended;
    expect(code, stderr).toBe(0);
    expect(withoutTime(JSON.parse(stdout) as object)).toEqual(withoutTime(await runJson(call, { cwd })));
    expect([played('job.log'), played('steady.log') >= 300]).toEqual([0, true]);
    steady.child.kill('SIGINT');
    const stopped = await steady.ended;
    expect([stopped.code, JSON.parse(stopped.stdout)]).toMatchObject([0, { refused: 0 }]);
    expect(stderr + stopped.stderr).not.toContain(PASSWORD);
  });

  it('runs the other commands, and refuses other packs, another version, and a program that the worker was not given', async () => {
    const cwd = scratchFolder();
    const { url } = await startRedis();
    writeFileSync(join(cwd, 'slow.mjs'), SLOW_PLUGIN);
    startCli(`worker --queue ${url} --workers 1`, { cwd });
    const call = 'balance duel --opponents eager --games 20 --seed 1';
    expect(withoutTime(await runJson(`${call} --queue ${url}`))).toEqual(withoutTime(await runJson(call)));

    for (const extra of [
      ['--plugin', 'slow.mjs', '--opponents', 'slow'],
      ['--bot', 'mine=touch started', '--opponents', 'mine'],
    ]) {
      const { code, stderr } = await runCli(['run', 'duel', '--games', '5', '--queue', url, ...extra], { cwd });
      expect([code, stderr]).toEqual([1, expect.stringContaining('refused the job, because these packs differ')]);
    }
    expect(existsSync(join(cwd, 'started'))).toBe(false);

    const registry = createRegistry();
    const workers = await openQueue(registry, { url, version: '0.0.1' });
    onTestFinished(() => workers.close());
    await expect(playGames(registry, { game: 'duel', opponents: ['eager'], games: 5 }, { workers })).rejects.toThrow(
      'the job was made with 0.0.1',
    );
  });

  it('refuses a job whose plugin differs only in a constant, or whose bot has another command', async () => {
    const { url } = await startRedis();
    const [here, there] = [scratchFolder(), scratchFolder()];
    for (const cwd of [here, there]) writeFileSync(join(cwd, 'slow.mjs'), `${SLOW_PLUGIN}const DEPTH = 1;`);
    const flags = (bot: string): string[] => ['--queue', url, '--plugin', 'slow.mjs', '--bot', `mine=${bot}`];
    startCli(['worker', '--workers', '1', ...flags('true')], { cwd: there });
    const job = (bot: string): ReturnType<typeof runCli> =>
      runCli(['run', 'duel', '--games', '2', ...flags(bot)], { cwd: here });
    const refused = (what: string): object => ({
      code: 1,
      stderr: expect.stringContaining(`differ between them: ${what}#`) as string,
    });
    expect(await job('true')).toMatchObject({ code: 0 });
    expect(await job('false')).toMatchObject(refused('--bot mine'));
    writeFileSync(join(here, 'slow.mjs'), `${SLOW_PLUGIN}const DEPTH = 3;`);
    expect(await job('true')).toMatchObject(refused('slow.mjs'));
  });

  it('waits while Redis has too few replicas, and while it is a replica itself', async () => {
    const cwd = scratchFolder();
    const [{ url }, primary] = [await startRedis(), await silentServer()];
    onTestFinished(() => primary.close());
    const client = clientOf(url);
    writeFileSync(join(cwd, 'slow.mjs'), SLOW_PLUGIN);
    const call = 'run tic-tac-toe --plugin slow.mjs --opponents slow,random --games 200 --seed 1';
    const worker = startCli(`worker --queue ${url} --plugin slow.mjs --workers 1`, { cwd, env: { PAUSE: '20' } });
    const job = startCli(`${call} --queue ${url} --json`, { cwd });
    const refuses = (code: string): Promise<void> =>
      vi.waitFor(async () => {
        const count = new RegExp(`${code}:count=(\\d+)`).exec(await client.info('errorstats'))?.[1];
        expect(Number(count)).toBeGreaterThan(15);
      }, WAIT);
    await says(worker, 'finished');
    await client.config('SET', 'min-replicas-to-write', 1);
    await refuses('NOREPLICAS');
    await client.replicaof('127.0.0.1', primary.port);
    await client.config('SET', 'min-replicas-to-write', 0);
    await refuses('READONLY');
    await client.replicaof('NO', 'ONE');
    const { code, stdout, stderr } = await job.ended;
    expect([code, stderr]).toEqual([0, expect.stringMatching(/Waiting for Redis at .*NOREPLICAS/)]);
    expect(withoutTime(JSON.parse(stdout) as object)).toEqual(withoutTime(await runJson(call, { cwd })));
    expect(worker.child.exitCode).toBeNull();
  });

  it('ends a worker whose scripts are denied, from the start or later', async () => {
    const { url } = await startRedis();
    const worker = startCli(`worker --queue ${url} --workers 1`);
    await says(worker, 'Taking batches');
    await clientOf(url).acl('SETUSER', 'default', '-@scripting');
    expect(await worker.ended).toMatchObject({ code: 1, stderr: expect.stringContaining('NOPERM') as string });
    const { code, stderr } = await runCli(`worker --queue ${url}`);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^peachgarden: .*NOPERM.*\n$/)]);
  });

  it('withdraws the batches of a command on Ctrl-C, and lets those of a killed one expire unplayed', async () => {
    const { url } = await startRedis();
    const client = clientOf(url);
    const waiting = 'bull:peachgarden:wait';
    const batches = (): Promise<string[]> => client.keys('bull:peachgarden:*-[0-9]*');
    const stop = async (signal: NodeJS.Signals): Promise<void> => {
      const { child, ended } = startCli(`run duel --games 100 --queue ${url}`);
      await vi.waitFor(async () => expect(await client.ttl(waiting)).toBeGreaterThan(0), WAIT);
      child.kill(signal);
      await ended;
      expect(child.signalCode).toBe(signal);
    };
    await stop('SIGINT');
    expect([await batches(), await client.llen(waiting)]).toEqual([[], 0]);
    await stop('SIGKILL');
    const left = await batches();
    expect(left).toHaveLength(4);
    // Deleting them stands for the minute that they have left.
    for (const key of left) {
      expect(await client.ttl(key)).toBeGreaterThan(0);
      await client.del(key);
    }
    const worker = startCli(`worker --queue ${url} --workers 1 --json`);
    await vi.waitFor(async () => expect(await client.llen(waiting)).toBe(0), WAIT);
    worker.child.kill('SIGINT');
    expect([JSON.parse((await worker.ended).stdout), await batches()]).toEqual([{ batches: 0, refused: 0 }, []]);
  });

  it('names the cause when Redis cannot be used, and never the password', async () => {
    const [redis, silent] = [await startRedis(), await silentServer()];
    onTestFinished(() => silent.close());
    const fails = async (command: string, url: string, exit: number, cause: string): Promise<void> => {
      const { code, stdout, stderr } = await runCli(`${command} --queue ${url}`);
      expect([code, stdout, stderr]).toEqual([exit, '', expect.stringContaining(cause)]);
      expect(stderr).toMatch(/^peachgarden: .*\n$/);
      expect(stderr).not.toContain('sesame');
    };
    await fails('worker', redis.url.replace(PASSWORD, 'wrong-sesame'), 1, 'WRONGPASS');
    await fails('worker', `redis://:${PASSWORD}@127.0.0.1:${silent.port}`, 1, 'ETIMEDOUT');
    await fails('run duel --games 5', redis.url.replace('redis:', 'http:'), 2, 'must be an address such as');
    await redis.kill();
    await fails('run duel --games 5', redis.url, 1, `Redis at 127.0.0.1:${redis.port} cannot be used: ECONNREFUSED`);
  });
});
