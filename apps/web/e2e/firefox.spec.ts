// The main flows in the system's own Firefox. Playwright drives only its patched build, so Puppeteer speaks BiDi to it.
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import type { Page } from 'puppeteer-core';
import { layoutSetup } from '../src/layout-setup.js';
import { toQuery } from '../src/setup.js';
import { findFirefox } from './chromium.js';
import { serveSite } from './fixtures.js';

const executablePath = findFirefox();
test.skip(!executablePath && !process.env.CI, 'Firefox was not found. Install it, or set FIREFOX_PATH.');

/** In the page: a point on an element, in any shadow root, whose label or text matches. A `bare` one has nothing over it. */
function locate(selector: string, pattern: string, bare: boolean): { x: number; y: number } | undefined {
  const within = (root: ParentNode): Element[] =>
    [...root.querySelectorAll('*')].flatMap((each) => [each, ...(each.shadowRoot ? within(each.shadowRoot) : [])]);
  for (const element of within(document)) {
    if (!element.matches(selector) || !new RegExp(pattern).test(element.ariaLabel ?? element.textContent)) continue;
    const { left, top } = element.getBoundingClientRect();
    const [x, y] = [Math.round(left + 15), Math.round(top + 25)];
    if (!bare || element.contains((element.getRootNode() as ShadowRoot).elementFromPoint(x, y))) return { x, y };
  }
  return undefined;
}

async function find(page: Page, selector: string, text = /(?:)/, bare = false): Promise<{ x: number; y: number }> {
  let point: ReturnType<typeof locate>;
  const look = async () => {
    const last = point;
    point = await page.evaluate(locate, selector, text.source, bare);
    // What is to be pressed must have come to rest.
    return !bare || (last?.x === point?.x && last?.y === point?.y) ? point : undefined;
  };
  await expect.poll(look, { message: `${selector} ${text}`, intervals: [100], timeout: 120_000 }).toBeDefined();
  return point as NonNullable<typeof point>;
}

async function press(page: Page, selector: string, text?: RegExp): Promise<void> {
  // After a key, no click is taken for half of a double press.
  await page.keyboard.press('Shift');
  const { x, y } = await find(page, selector, text, true);
  await page.mouse.click(x, y);
}

async function use(page: Page, card: string): Promise<void> {
  await press(page, '.usable', new RegExp(`^${card}`));
  await press(page, '.confirm[aria-disabled=false]');
}

test('the main flows work in Firefox', async () => {
  const site = await serveSite();
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    extraPrefsFirefox: {
      'intl.accept_languages': 'en',
      'ui.prefersReducedMotion': 1,
      'dom.serviceWorkers.enabled': false,
      // Spare processes, each of which costs a second to start.
      'dom.ipc.processPrelaunch.enabled': false,
      'fission.autostart': false,
      'dom.ipc.processCount': 1,
      'network.process.enabled': false,
      'extensions.webextensions.remote': false,
    },
  });
  try {
    const [page] = (await browser.pages()) as [Page];
    await page.setViewport({ width: 375, height: 640 });
    page.setDefaultTimeout(120_000);
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    const go = (address: string) => page.evaluate((hash) => void (location.hash = hash), address);

    await page.evaluateOnNewDocument(() => {
      if (location.protocol === 'http:') localStorage.setItem('peachgarden.speed', 'instant');
    });

    await test.step('a board game', async () => {
      await page.goto(`${site.url}#/play?game=tic-tac-toe&opponents=human,human`);
      for (const square of ['a1', 'b1', 'a2', 'b2', 'a3']) {
        await press(page, 'button', new RegExp(`^${square}, empty`));
        await find(page, 'button', new RegExp(`^${square}, (?!empty)`));
      }
      await find(page, '[data-waiting=over]');
    });

    await test.step('a move in the duel', async () => {
      await go('/play?game=duel&opponents=human,eager&seed=1&deck=kill♠7*30');
      await use(page, 'Kill');
      await find(page, 'li', /takes 1 damage/);
    });

    await test.step('a response in the identity game, across a reload', async () => {
      const layout = { players: 2, turn: 'B', A: { general: 'guan-yu', hand: 'flash' }, B: { hand: 'kill' } } as const;
      await go(`/play?${toQuery({ ...layoutSetup(layout, ['human', 'eager']), seed: '1' })}`);
      await find(page, '.usable', /^Flash/);
      await page.reload();
      await use(page, 'Flash');
      await find(page, 'li', /Guan Yu.*Flash/);
    });

    await test.step('a move in a lesson', async () => {
      await go('/learn/lessons:basics');
      await press(page, '.onward .button');
      await find(page, '[data-standing=move]');
      await use(page, 'Kill ♠7');
      await find(page, '.coach p', /Dodged/);
    });

    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    site.stop();
  }
});
