// Servers with rooms, and the people who come to them, each in a browser of their own.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type * as Live from '@peachgarden/live/room';
import { ServerProcess } from '@peachgarden/server/testing/process';
import type { BrowserContext, BrowserContextOptions, Locator, Page } from '@playwright/test';
import { test as base, expect } from '@playwright/test';
import { button } from './playing.js';

const CLI = fileURLToPath(new URL('../../cli/dist/cli.js', import.meta.url));
/** What a browser logs when a server is away, or refuses something. */
const REFUSALS = /^Failed to load resource|^WebSocket connection to/;

/** From the build, since Playwright cannot compile the engine's decorators. */
export const { createRoom } = (await import(new URL('../../cli/dist/live.js', import.meta.url).href)) as typeof Live;

export const PHONE = { viewport: { width: 390, height: 719 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** Starts `peachgarden serve`. Servers of one test share their folder, and `after` gives its port to the next. */
  serve: (flags?: readonly string[], after?: ServerProcess) => Promise<ServerProcess>;
  /** A page in a new browser. The test fails if any of its pages throws, or breaches its policy. */
  device: (options?: BrowserContextOptions) => Promise<Page>;
  /** Puts a server behind HTTPS and under a sub-path, and gives its address there. */
  behindProxy: (server: ServerProcess) => Promise<string>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  serve: async ({}, use, info) => {
    const servers: ServerProcess[] = [];
    await use((flags = [], after) => {
      // Without the trap, a limit on the size of its files would end it, where a full disk does not.
      const server = new ServerProcess(CLI, ['--data', info.outputPath('rooms'), ...flags], "trap '' XFSZ");
      server.url = after?.url ?? '';
      servers.push(server);
      return server.start();
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
  device: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      context.on(
        'console',
        (line) => line.type() === 'error' && !REFUSALS.test(line.text()) && faults.push(line.text()),
      );
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern -- as above
  behindProxy: async ({}, use, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    const [key, cert] = [info.outputPath('key.pem'), info.outputPath('cert.pem')];
    const selfSigned = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1'.split(' ');
    execFileSync('openssl', [...selfSigned, '-keyout', key, '-out', cert], { stdio: 'pipe' });
    const front = createServer({ key: readFileSync(key), cert: readFileSync(cert) });
    await use(async ({ url }) => {
      const behind = { host: '127.0.0.1', port: Number(new URL(url).port) };
      const inside = (path = ''): string | undefined => /^\/games\/garden(\/.*)$/.exec(path)?.[1];
      front.on('request', (asked, answer) => {
        const { method, headers } = asked;
        if (!inside(asked.url)) return void answer.writeHead(404).end();
        const onward = request({ ...behind, method, headers, path: inside(asked.url) }, (reply) =>
          reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers)),
        );
        asked.pipe(onward.on('error', () => answer.destroy()));
      });
      front.on('upgrade', ({ url: path, headers }, socket) => {
        if (!inside(path)) return void socket.destroy();
        const far = connect(behind);
        const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
        far.write(`GET ${inside(path)} HTTP/1.1\r\n${lines.join('')}\r\n`);
        pipeline(socket, far, socket, () => far.destroy());
      });
      await once(front.listen(0, '127.0.0.1'), 'listening');
      return `https://127.0.0.1:${(front.address() as AddressInfo).port}/games/garden/`;
    });
    front.close().closeAllConnections();
  },
});

/** Opens an invite, and goes in under a name. */
export async function join(page: Page, invite: string, name: string, way = 'Join'): Promise<void> {
  await page.goto(invite);
  await page.getByLabel('Your name').fill(name);
  await button(page, way).click();
  await expect(page.locator('.chat')).toBeVisible();
}

/** The rows of the seats, and then those of the onlookers. */
export const members = (page: Page): Locator => page.locator('pg-members li');

/** Makes a server's disk full, or gives it room again. */
export function fillDisk({ pid }: ServerProcess, full: boolean): void {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${full ? 1 : 'unlimited'}:`]);
}
