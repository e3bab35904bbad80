import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';

/** A message of birpc's: a call has a method and arguments, and an answer a result. Either has an id if it is awaited. */
export interface Heard {
  readonly i?: string;
  readonly m?: string;
  readonly a?: readonly unknown[];
  readonly r?: unknown;
}

declare global {
  interface Window {
    /** Every message that any worker has sent this page. */
    heard: Heard[];
    /** Commands that have not been answered. */
    unanswered: () => number;
  }
}

const CLI = fileURLToPath(new URL('../../cli/dist/cli.js', import.meta.url));
const env = { ...process.env, LC_ALL: 'C' };
/** The content type of a file, by its extension. */
export const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Runs the built command, and gives what it printed. */
export function cli(...args: string[]): string {
  return execFileSync(process.execPath, [CLI, ...args], { encoding: 'utf8', env, stdio: 'pipe' });
}

/** A server that a test has started. */
export interface Served {
  readonly url: string;
  stop(): void;
}

/** Starts `peachgarden web` on a free port. */
export async function serveSite(...args: string[]): Promise<Served> {
  const words = [CLI, 'web', '--port', '0', '--no-open', ...args];
  const child = spawn(process.execPath, words, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const [printed] = (await once(child.stdout, 'data')) as [Buffer];
  return { url: /http:\S+/.exec(String(printed))?.[0] ?? '', stop: () => void child.kill() };
}

/** Stands in for someone else's host: `read` gives the file at a path, or throws. */
export async function serveFiles(read: (path: string) => string | Buffer): Promise<Served> {
  const server = createServer(({ url = '' }, response) => {
    try {
      const body = read(url.endsWith('/') ? `${url}index.html` : url);
      response.writeHead(200, { 'content-type': TYPES[extname(url)] ?? 'text/html; charset=utf-8' }).end(body);
    } catch {
      response.writeHead(url === '/favicon.ico' ? 204 : 404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = (): void => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, stop };
}

/** Serves a folder that `web --out` wrote, under a sub-path. */
export async function serveFolder(folder: string): Promise<Served> {
  const served = await serveFiles((path) =>
    readFileSync(folder + (/^\/games\/garden(\/[^]*)$/.exec(path)?.[1] ?? '/?')),
  );
  return { ...served, url: `${served.url}games/garden/` };
}

function listenToWorkers(speed: string): void {
  const waiting = new Map<Worker, number>();
  window.heard = [];
  window.unanswered = () => [...waiting.values()].reduce((sum, count) => sum + count, 0);
  window.Worker = class extends Worker {
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      this.addEventListener('message', ({ data }: MessageEvent<Heard>) => {
        window.heard.push(data);
        if (data.i) waiting.set(this, (waiting.get(this) ?? 0) - 1);
      });
    }
    override postMessage(message: unknown): void {
      waiting.set(this, (waiting.get(this) ?? 0) + 1);
      super.postMessage(message);
    }
    override terminate(): void {
      waiting.delete(this);
      super.terminate();
    }
  };
  if (location.protocol !== 'http:') return;
  localStorage.setItem('peachgarden.speed', speed);
  // Sound has a test of its own, and would only slow the others.
  localStorage['peachgarden.sound'] ??= 'off';
}

interface Fixtures {
  /** How fast bots move. */
  speed: string;
  /** Errors, breaches of the page's policy and requests to other hosts. A test fails if any are left in it. */
  faults: string[];
}

export const test = base.extend<Fixtures, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const served = await serveSite();
      await use(served.url);
      served.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  speed: ['instant', { option: true }],
  faults: [
    async ({ context, speed }, use) => {
      const faults: string[] = [];
      await context.addInitScript(listenToWorkers, speed);
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on(
        'request',
        (request) =>
          /^(blob:)?http:\/\/127\.0\.0\.1:|^(data|file):|^blob:(null|file)/.test(request.url()) ||
          faults.push(request.url()),
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
