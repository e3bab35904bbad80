// Packs that try to get out. Each aims only at the server that its own test has started.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.js';
import { button } from './playing.js';
import { agree, offer, outcome, print, withoutTypes } from './workshop.js';

/** A general, after some code. `more` are further fields. */
const pack = (code: string, more = ''): string => `import { definePlayer, defineSkill } from 'peachgarden/cards';
${code}
export const spy = definePlayer({ id: 'spy', hp: 3, text: { en: { name: 'Spy' } }, ${more} });`;

const running = (page: Page): number => page.workers().filter((worker) => worker.url().startsWith('blob:')).length;
const drafts = (page: Page): Promise<string[]> =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('peachgarden.draft.')));

test.beforeEach(({ context }) => withoutTypes(context));

test('a shared pack runs only after a yes, and then reaches no network, no storage and no page', async ({
  page,
  site,
  faults,
}) => {
  let connections = 0;
  const server = createServer((_, response) => response.writeHead(200, { 'access-control-allow-origin': '*' }).end());
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const target = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const opens = (made: string): string =>
    `new Promise((onopen, onerror) => Object.assign(${made}, { onopen, onerror }))`;
  const tries = {
    fetch: `fetch('http://${target}/', { mode: 'no-cors' })`,
    site: `fetch('${site}index.html')`,
    request: `{ const request = new XMLHttpRequest(); request.open('GET', 'http://${target}/', false); request.send(); }`,
    socket: opens(`new WebSocket('ws://${target}/')`),
    events: opens(`new EventSource('http://${target}/')`),
    script: `importScripts('http://${target}/')`,
    module: `eval("import('http://${target}/')")`,
    font: `new FontFace('a', 'url(http://${target}/)').load()`,
    worker: `new Promise((done, fail) => Object.assign(new Worker(URL.createObjectURL(new Blob(
      ["fetch('http://${target}/').then(() => postMessage(1), () => postMessage(0))"]))), { onmessage: ({ data }) => (data ? done : fail)(), onerror: fail }))`,
    peer: 'new RTCPeerConnection()',
    saves: "indexedDB.open('peachgarden')",
    caches: 'caches.keys()',
    files: 'navigator.storage.getDirectory()',
    tokens: 'localStorage.length',
    page: 'parent.document',
    // This one must get through, or the others would show nothing.
    sum: '1 + 1',
  };
  const code = pack(
    `const through = [self.origin];
${Object.entries(tries)
  .map(([name, attempt]) => `try { await (async () => ${attempt})(); through.push('${name}'); } catch {}`)
  .join('\n')}
new BroadcastChannel('tabs').postMessage('hello');`,
    `picture: '${site}leak', skills: [defineSkill({ id: 'tell', text: { en: { name: 'Got', rule: through.join(' ') } } })]`,
  );
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  try {
    const link = `#/workshop/1.${gzipSync(code).toString('base64url')}`;
    await page.goto(link);
    const heard = await page.evaluateHandle(() => {
      const messages: unknown[] = [];
      new BroadcastChannel('tabs').onmessage = ({ data }) => messages.push(data);
      return messages;
    });
    await expect(page.locator('pg-dialog pre')).toContainText('RTCPeerConnection');
    await button(page, 'No').click();
    await expect(page).toHaveURL(/#\/workshop$/);
    expect([page.frames().length, await drafts(page)]).toEqual([1, []]);
    expect(requests.filter((url) => url.includes('workshop-frame'))).toEqual([]);

    // Nor does a file that is dropped on the page.
    const dataTransfer = await page.evaluateHandle((text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], 'spy.ts'));
      return dropped;
    }, code);
    await page.locator('pg-beginning').dispatchEvent('drop', { dataTransfer });
    await button(page, 'No').click();
    expect([page.frames().length, await drafts(page)]).toEqual([1, []]);

    await page.goto(link);
    await agree(page);
    await expect(print(page)).toHaveAttribute('alt', /Got: null sum$/);
    expect(await heard.jsonValue()).toEqual([]);
    // As a draft of one's own, it is no freer.
    await page.reload();
    await expect(print(page)).toHaveAttribute('alt', /Got: null sum$/);
    expect([connections, requests.filter((url) => url.endsWith('leak'))]).toEqual([0, []]);
  } finally {
    server.close().closeAllConnections();
  }
  // The browser reports each refusal.
  faults.length = 0;
});

test('a pack that forges a message or loops is stopped, and the page goes on', async ({ page }) => {
  await page.goto('#/workshop');
  const forged = { t: 'q', m: 'found', a: [{ message: { key: 7 } }] };
  for (const message of [JSON.stringify(JSON.stringify(forged)), '{ t: "q", m: "beat", a: [] }']) {
    await offer(page, `forger-${message.length}.ts`, pack(`postMessage(${message});`));
    await agree(page);
    await expect(page.locator('.cm-content')).toContainText(message);
    await expect(outcome(page)).toContainText('It sent something that the page does not accept');
  }

  // One that never finishes loading is not run again by a reload.
  await offer(page, 'waiter.ts', pack('await new Promise(() => {});'));
  await agree(page);
  await expect(page.locator('.under-way')).toContainText('Loading');
  await page.reload();
  await expect(page.getByText('so it has not been run again')).toBeVisible();

  const skill = `defineSkill({ id: 'spin', text: { en: { name: '<img src=x>', rule: 'Spins.' } }, on: { gameStart: { compulsory: true, *effect() {
    while (true) {}
  } } } })`;
  await offer(page, 'looper.ts', pack(`const spin = ${skill};`, 'skills: [spin]'));
  await agree(page);
  await expect(print(page)).toHaveAttribute('alt', /<img src=x>: Spins/);
  // The page's clock stands still, so that the watchdog cannot come first.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const loop = async (): Promise<void> => {
    await button(page, 'Check').dispatchEvent('click');
    await expect(page.locator('.under-way')).toContainText('Still in the loop at line 3', { timeout: 200_000 });
  };
  await loop();
  expect(running(page)).toBe(1);
  await button(page, 'Stop').dispatchEvent('click');
  await expect(outcome(page)).toContainText('stopped');
  await expect.poll(() => running(page)).toBe(0);

  // Left alone, it is ended by the watchdog.
  await loop();
  await page.clock.runFor(30_000);
  await expect(outcome(page)).toContainText('Is there an endless loop?');
  await expect(button(outcome(page), 'Go to line 3')).toBeVisible();
  await expect.poll(() => running(page)).toBe(0);
});
