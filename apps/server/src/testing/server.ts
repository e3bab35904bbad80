import { spawn } from 'node:child_process';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';

/** The built `peachgarden serve`, on loopback, as its operator runs it. */
export class ServerProcess {
  url = '';
  /** All that it has printed, in every life. */
  printed = '';
  #child!: ChildProcessWithoutNullStreams;

  /** `shell` is run before it, to set limits. */
  constructor(
    private readonly cli: string,
    private readonly flags: readonly string[],
    private readonly shell = ':',
  ) {}

  get pid(): number {
    return this.#child.pid as number;
  }

  /** Starts it, the second time on the same port. Rejects with what it printed if it ends instead. */
  async start(): Promise<this> {
    const port = this.url ? new URL(this.url).port : '0';
    const words = [process.execPath, this.cli, 'serve', '--json', '--port', port, ...this.flags];
    const child = (this.#child = spawn('sh', ['-c', `${this.shell}; exec "$@"`, 'sh', ...words], {
      env: { ...process.env, LC_ALL: 'C' },
    }));
    const kill = (): void => void child.kill('SIGKILL');
    process.once('exit', kill);
    child.once('close', () => process.off('exit', kill));
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (this.printed += String(text)));
    const ended = once(child, 'close').then(() => Promise.reject(new Error(this.printed)));
    const [first] = (await Promise.race([once(child.stdout, 'data'), ended])) as [Buffer];
    this.url = (JSON.parse(String(first)) as { url: string }).url;
    return this;
  }

  /** Gives its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    if (this.#child.kill(signal)) await once(this.#child, 'close');
    return this.#child.exitCode;
  }
}

/** A real Redis on loopback, which keeps nothing on disk. */
export async function startRedis(): Promise<{ readonly url: string; stop(): void }> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  await new Promise((resolve, reject) => {
    redis.on('error', reject).stdout.on('data', (text) => String(text).includes('Ready to accept') && resolve(text));
  });
  return { url: `redis://127.0.0.1:${port}`, stop: () => void redis.kill('SIGKILL') };
}
