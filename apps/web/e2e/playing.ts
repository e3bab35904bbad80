// Plays the page as a person does: by what is on the screen, with no knowledge of any card.
import { readFileSync } from 'node:fs';
import type { MatchRecord } from '@peachgarden/engine';
import type { Update } from '@peachgarden/live';
import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures.js';

/** A button by its whole name. */
export const button = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('button', { name, exact: true });

/** A square of a board, by its name. */
export const cell = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('button', { name: new RegExp(`^${name}[,，]`) });

/** The lines of the log. */
export const log = (scope: Page | Locator): Locator => scope.locator('pg-log li');

/** The counts on the scoreboard beside the game. */
export const score = (page: Page): Locator => page.locator('.panel pg-scoreboard dd');

/** Waits until the game needs a person, or is over, and says which. */
export function settled(page: Page): Promise<string> {
  return page.evaluate(async () => {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 5));
      const game = (document.querySelector('pg-site')?.shadowRoot ?? document).querySelector('peach-garden');
      const state = game?.shadowRoot?.querySelector<HTMLElement>('.frame')?.dataset.waiting;
      if (state && state !== 'bot' && !window.unanswered()) return state;
    }
  });
}

/** Opens a game by its address. */
export async function open(page: Page, query: string, site = ''): Promise<void> {
  await page.goto(`${site}#/play?${query}`);
  await expect(page.locator('peach-garden .frame')).toBeVisible();
}

/** Presses squares in turn. */
export async function mark(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await cell(page, name).click();
    await settled(page);
  }
}

/** What an eager person presses, in order of preference. Each is a selector, and the way from there to its button. */
const CONTROLS = [
  ['.hand-over .button', ''],
  ['.confirm[aria-disabled=false]', ''],
  ['.answers .done', ''],
  ['pg-seat[data-usable]', ' button'],
  ['.tray [data-usable]', ' button'],
  ['li[data-state=usable]', ' button'],
  ['.answers .pass', ''],
  ['.answers [data-pick]', ''],
] as const;

/** What an eager person would press next at the card table. */
export async function nextControl(page: Page): Promise<Locator> {
  const selectors = CONTROLS.map(([selector]) => selector);
  const first = await page.locator(selectors.join()).evaluateAll((found, selectors) => {
    // A key ends a double press as a pause would, so the next press need not wait for half a second.
    dispatchEvent(new KeyboardEvent('keydown'));
    return selectors.findIndex((selector) => found.some((each) => each.matches(selector)));
  }, selectors);
  expect(first, 'something can be pressed').not.toBe(-1);
  return page.locator(CONTROLS[first]?.join('') ?? '').first();
}

/** Cards overlap, so a press goes to the strip that always shows. */
export const EDGE = { position: { x: 20, y: 30 } };

/** Plays a card game to its end. `look` is called before each press, and may return true to stop. */
export async function playTable(
  page: Page,
  press: (control: Locator) => Promise<unknown> = (control) => control.click(EDGE),
  look?: () => Promise<boolean | void>,
): Promise<void> {
  while ((await settled(page)) !== 'over' && !(await look?.())) await press(await nextControl(page));
}

/**
 * Presses one place twice, as a hasty finger or mouse does. The second press meets whatever the first has brought.
 * A `busy` page hears of each a second after it was made.
 */
export async function pressTwice(control: Locator, { touch = false, busy = false } = {}): Promise<void> {
  const page = control.page();
  await control.click({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  const point = { x: x + width / 2, y: y + height / 2 };
  const device = await page.context().newCDPSession(page);
  // The events carry their own times, so that they are 180 ms apart however busy the machine is.
  const start = Date.now() / 1000 - Number(busy);
  for (const timestamp of [start, start + 0.18]) {
    if (touch) {
      await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await device.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1, timestamp });
    }
    await page.waitForTimeout(180);
    await page.waitForFunction(() => !window.unanswered());
  }
  await device.detach();
}

/** Fails if focus has fallen back to the page. */
export async function focusHeld(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(() => document.activeElement?.localName)).not.toBe('body');
}

/** Reaches a control with Tab alone, and presses it with Enter. */
export async function pressByKeyboard(page: Page, control: Locator): Promise<void> {
  const target = await control.elementHandle();
  for (let tabs = 0; !(await target?.evaluate((element) => element.matches(':focus'))); tabs++) {
    expect(tabs, 'it can be reached with Tab').toBeLessThan(80);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

/** Downloads a record by pressing a button. */
export async function download(page: Page, name = 'Download record'): Promise<{ path: string; record: MatchRecord }> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const path = await file.path();
  return { path, record: JSON.parse(readFileSync(path, 'utf8')) as MatchRecord };
}

/** Every update that the page has been sent, or only some of the `latest`. They cross as text, which is far quicker. */
export async function updates(page: Page, latest = Infinity): Promise<Update[]> {
  const text = await page.evaluate(
    (count) => JSON.stringify(window.heard.flatMap(({ m, a }) => (m === 'update' ? [a?.[0]] : [])).slice(-count)),
    latest,
  );
  return JSON.parse(text) as Update[];
}

/** All the markup of the page, shadow roots included. */
export function deepMarkup(page: Page): Promise<string> {
  return page.evaluate(() => {
    const inside = (root: Element | ShadowRoot): string =>
      root.innerHTML +
      [...root.querySelectorAll('*')].map(({ shadowRoot }) => (shadowRoot ? inside(shadowRoot) : '')).join('');
    return inside(document.body);
  });
}

/**
 * The parts of a game that reach off the screen or lie on one another. A tip may lie on a seat that is not concerned,
 * since a phone has no other room for it.
 */
export function clashes(page: Page): Promise<string[]> {
  const parts = 'pg-seat, pg-hand, pg-board, .prompt, .use, .phase, .pile:has(.count), .played, .tray, .tools, .advice';
  return page.locator(`${parts}, .stage > :is(.status, .result), [slot=goal], .tip`).evaluateAll((all) => {
    const shown = all.filter((part) => part.checkVisibility({ visibilityProperty: true }));
    const name = (part: Element): string => `${part.localName}.${part.className}`;
    const spared = (part: Element): boolean =>
      part.matches('.prompt.open, .use.open, pg-seat[data-clear=always], .played[data-clear=always]');
    return shown.flatMap((part, index) => {
      const a = part.getBoundingClientRect();
      const fits = a.left >= -1 && a.top >= -1 && a.right <= innerWidth + 1 && a.bottom <= innerHeight + 1;
      const over = shown.slice(index + 1).filter((other) => {
        const b = other.getBoundingClientRect();
        if ((part.matches('.tip') && !spared(other)) || (other.matches('.tip') && !spared(part))) return false;
        return a.right > b.left + 1 && b.right > a.left + 1 && a.bottom > b.top + 1 && b.bottom > a.top + 1;
      });
      const low = part.matches('pg-seat, .prompt') && a.height < 43.9;
      return [
        ...(fits && !low ? [] : [`${name(part)} at ${JSON.stringify(a)}`]),
        ...over.map((other) => `${name(part)} and ${name(other)}`),
      ];
    });
  });
}
