import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import type { Page } from '@playwright/test';
import { TYPES, expect, test } from './fixtures.js';
import type { Served } from './fixtures.js';
import { settled } from './playing.js';

test.use({ serviceWorkers: 'allow' });

const BUILT = new URL('../dist/', import.meta.url);
const built = new Map(readdirSync(BUILT).map((name) => [name, readFileSync(new URL(name, BUILT), 'utf8')]));

/** The built site, as an edition that says which it is. */
function edition(name: string, worker = built.get('sw.js') ?? ''): Map<string, string> {
  return new Map(built)
    .set('site.js', `${built.get('site.js')};document.documentElement.dataset.edition='${name}';`)
    .set('sw.js', worker.replace(/(revision"?:\s*["`])/g, `$1${name}`));
}

/** A host as static ones often are: under a sub-path, with `max-age`, and `index.html` redirected to its folder. */
async function host(files: () => ReadonlyMap<string, string>): Promise<Served> {
  const server = createServer(({ url = '' }, response) => {
    const name = /^\/garden\/([^?]*)/.exec(url)?.[1];
    const body = name === undefined ? undefined : files().get(name || 'index.html');
    const headers = { 'content-type': TYPES[extname(name ?? '')] ?? 'text/html', 'cache-control': 'max-age=600' };
    if (name === 'index.html') response.writeHead(308, { location: '/garden/' }).end();
    else response.writeHead(body === undefined ? 404 : 200, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/garden/`;
  return { url, stop: () => server.close().closeAllConnections() };
}

async function visit(page: Page, url: string, name: string): Promise<void> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await expect(tab.locator('.tile').first()).toBeVisible();
  await expect(tab.locator('html')).toHaveAttribute('data-edition', name);
  await tab.close();
}

function update(page: Page): Promise<unknown> {
  return page.evaluate(async () => {
    const replaced = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
}

test('a new edition takes over from the worker of version 0.1, and from its own, online and offline', async ({
  page,
}) => {
  const files = JSON.stringify(['./', ...built.keys()].filter((name) => name !== 'sw.js'));
  const released = readFileSync(new URL('stored/service-worker-0.1.txt', import.meta.url), 'utf8');
  let site = edition('first', `const VERSION = 'first'; const FILES = ${files};\n${released}`);
  const served = await host(() => site);
  const { url } = served;
  try {
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    site = edition('second');
    await update(page);
    for (const path of ['', 'index.html']) await visit(page, url + path, 'second');
    expect((await page.evaluate(() => caches.keys())).filter((name) => name.endsWith(' first'))).toEqual([]);

    site = edition('third');
    await update(page);
  } finally {
    served.stop();
  }
  // What follows must come from the worker's own store.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  for (const path of ['', 'index.html', '?from=a-link']) await visit(page, url + path, 'third');
  await page.reload();
  await page.locator('[data-game=duel] .primary').click();
  expect(await settled(page)).toBe('person');
  await page.goto(`${url}#/cards`);
  await expect(page.locator('pg-reference li').first()).toBeVisible();
});
