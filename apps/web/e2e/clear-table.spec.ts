import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.js';
import { EDGE, button, clashes, open, settled } from './playing.js';

const SCREENS: readonly (readonly [width: number, height: number])[] = [
  [360, 640],
  [375, 553],
  [844, 390],
  [1440, 900],
];
const against = (bots: number): string => `opponents=human${',eager'.repeat(bots)}`;
const GENERALS = 'guan-yu,sun-shangxiang,zhang-fei,zhao-yun,ma-chao,huang-gai,lu-meng,gan-ning';
const EIGHT = `game=identity&${against(7)}&seed=1&set.roles=lord&set.generals=${GENERALS}`;

test.use({ viewport: { width: 375, height: 553 } });

async function clearOn(page: Page, scene: string, screens = SCREENS, also?: () => Promise<unknown>): Promise<void> {
  for (const [width, height] of screens) {
    // Or a tip from one screen could linger into the next.
    await page.mouse.move(0, 0);
    await page.setViewportSize({ width, height });
    await also?.();
    expect.soft(await clashes(page), `${scene} at ${width}×${height}`).toEqual([]);
  }
}

test('at eight seats nothing covers a seat, the prompt or what it talks about', async ({ page }) => {
  await open(page, `${EIGHT}&deck=kill♠7*90&give=harvest,duel`);
  await page.getByRole('button', { name: /^Harvest/ }).click(EDGE);
  await button(page, 'Confirm').click();
  await expect(page.locator('.tray pg-card')).toHaveCount(8);
  await clearOn(page, 'cards to take');

  await page.locator('.tray .usable').first().click(EDGE);
  await button(page, 'Confirm').click();
  await expect(button(page, 'End play')).toBeVisible();
  await page.getByRole('button', { name: /^Duel/ }).click(EDGE);
  await page.getByRole('button', { name: /^Sun Shangxiang/ }).click();
  await button(page, 'Confirm').click();
  await expect(page.locator('.played small')).toHaveText(['Guan Yu', 'Sun Shangxiang']);
  await expect(page.locator('.use.open')).toHaveText('Guan Yu: Duel → Sun Shangxiang');
  await settled(page);
  await clearOn(page, 'a tip', SCREENS, async () => {
    await page.locator('pg-hand button').first().hover(EDGE);
    await expect(page.locator('.tip')).toBeVisible();
    for (const part of ['.use', '.phase', '.played']) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  });
  await button(page, 'Hint').press('Enter');
  await expect(page.locator('.advice li').first()).toBeVisible();
  await clearOn(page, 'a hint');
});

test('nor in the other modes, on the screens with least room', async ({ page }) => {
  const modes = { duel: 1, identity: 4, teams: 3, gauntlet: 1, landlord: 2 };
  for (const [game, bots] of Object.entries(modes)) {
    await open(page, `game=${game}&${against(bots)}&seed=1`);
    // Each has another number of seats than the one before it.
    await expect(page.locator('pg-seat')).toHaveCount(bots + 1);
    await settled(page);
    await clearOn(page, game, SCREENS.slice(1, 3));
  }
});

test('a board, its score, its opponents and its hint fit a phone on its side, 300 px high', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 300 });
  for (const game of ['tic-tac-toe', 'connect-four']) {
    await page.goto('#/');
    await page.locator(`[data-game=${game}] .primary`).click();
    await expect(page).toHaveURL(new RegExp(`game=${game}&opponents=human,(?!human)`));
    await settled(page);
    for (const part of ['pg-scoreboard', '.opponents', '[part=board] [part=board]'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    expect((await page.locator('[part=cell]').first().boundingBox())?.height).toBeGreaterThanOrEqual(44);
    await button(page, 'Hint').click();
    await expect(page.locator('.advice li').last()).toBeInViewport({ ratio: 0.99 });
    expect(await clashes(page)).toEqual([]);
  }
});

test('the cards that can answer scroll into view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `game=duel&${against(1)}&seed=1&deck=flash♥2*30&give=${'flash,'.repeat(9)}wine`);
  await expect(page.locator('pg-hand .usable')).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('pg-hand button').first()).not.toBeInViewport();
});

test('a board keeps every opponent’s button in view on a short phone', async ({ page }) => {
  await open(page, 'game=connect-four');
  await expect(page.locator('.opponents button').last()).toBeInViewport({ ratio: 1 });
});

test('a general who is named in a prompt has a tip with their skills', async ({ page }) => {
  await open(page, `game=landlord&${against(2)}&seed=1`);
  await page.locator('.prompt .card-name', { hasText: 'Huang Gai' }).hover();
  await expect(page.locator('.tip')).toContainText('Self-Sacrifice: ');
});
