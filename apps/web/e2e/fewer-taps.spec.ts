import type { Locator, Page } from '@playwright/test';
import { audit } from './audit.js';
import { expect, test } from './fixtures.js';
import { EDGE, button, log, open, settled } from './playing.js';

const FOUR = 'game=identity&opponents=human,eager,eager,eager&seed=1&set.roles=lord';

test.use({ hasTouch: true, viewport: { width: 375, height: 640 } });

const card = (page: Page, name: string): Locator =>
  page
    .locator('pg-hand')
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .first();
const seat = (page: Page, index: number): Locator => page.locator(`pg-seat[data-place="${index}"]`);

/** Drags with a finger, or else with the mouse. */
async function drag(from: Locator, to: Locator, finger = true): Promise<void> {
  const page = from.page();
  await settled(page);
  const [start, end] = [(await from.boundingBox())!, (await to.boundingBox())!];
  const device = await page.context().newCDPSession(page);
  const send = async (type: 'touchStart' | 'touchMove' | 'touchEnd', x: number, y: number): Promise<unknown> => {
    const touchPoints = type === 'touchEnd' ? [] : [{ x, y }];
    if (finger) return device.send('Input.dispatchTouchEvent', { type, touchPoints });
    if (type === 'touchEnd') return page.mouse.up();
    await page.mouse.move(x, y);
    return type === 'touchStart' && page.mouse.down();
  };
  await send('touchStart', start.x + 20, start.y + 30);
  let moves = 0;
  await expect(async () => {
    await send('touchMove', start.x + 20, start.y - 20 - (moves++ % 9));
    expect(await page.locator('.table > pg-card').count()).toBe(1);
  }).toPass({ intervals: [20] });
  await send('touchMove', end.x + end.width / 2, end.y + end.height / 2);
  await send('touchEnd', 0, 0);
  await expect(page.locator('.table > pg-card')).toHaveCount(0);
  await settled(page);
}

test('a card is dragged onto its target, or onto the table, and is safe anywhere else', async ({ page }) => {
  await open(page, `${FOUR}&set.generals=zhang-fei,huang-gai,gan-ning,lu-meng&deck=kill♠7*60&give=crossbow`);
  const plays = log(page).filter({ hasText: /^Zhang Fei (uses|equips)/ });
  await drag(card(page, 'Kill'), page.locator('.tools'));
  await expect(page.locator('pg-hand .chosen')).toHaveCount(0);
  // The seat opposite is out of range.
  await drag(card(page, 'Kill'), seat(page, 2));
  await expect(page.locator('pg-hand .chosen')).toHaveCount(1);
  await expect(plays).toHaveCount(0);
  await drag(page.locator('pg-hand .chosen'), seat(page, 3));
  await drag(card(page, '.*Crossbow'), page.locator('.phase'));
  await drag(card(page, 'Kill'), seat(page, 1), false);
  await expect(plays).toHaveText([/Kill \S+ on Lü Meng/, /Crossbow/, /Kill \S+ on Huang Gai/]);
});

test('the hand is sorted, the unseen cards are counted, and the options answer, also after a reload', async ({
  page,
}) => {
  const deck = 'deck=flash♥2*50&give=crossbow,ex-nihilo,ex-nihilo,nullification';
  await open(page, `${FOUR}&set.generals=huang-yueying,huang-gai,gan-ning,lu-meng&${deck}`);
  const names = page.locator('pg-hand button .name');
  await button(page, 'Sort by kind').tap();
  await expect(names.first()).toHaveText('Flash');
  await expect(names.last()).toHaveText(/Crossbow/);
  await button(page, 'Sort by suit').tap();
  await expect(names.first()).toHaveText('Nullification');

  await button(page, 'Menu and log').tap();
  await page.getByLabel('Pass for me on my own tricks').check();
  await page.getByLabel('Accept skills that cost nothing').check();
  await page.reload();
  await expect(names.first()).toHaveText('Nullification');
  await card(page, 'Ex Nihilo').tap(EDGE);
  await button(page, 'Confirm').tap();
  // The skill draws one card and the trick two, with no question about either.
  await expect(names).toHaveCount(12);
  await expect(button(page, 'End play')).toBeVisible();

  await page.getByRole('button', { name: /^Discards: 1/ }).tap();
  await expect(page.locator('pg-counter dl div').filter({ hasText: 'Flash' })).toHaveText(/41 \/ 50/);
  await expect(page.locator('pg-counter li')).toHaveText([/Ex Nihilo/]);
  await audit(page, 'the card counter');
});
