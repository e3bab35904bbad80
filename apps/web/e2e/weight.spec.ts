import { expect, test } from './fixtures.js';
import { open } from './playing.js';
import { firstGameBytes } from './weight.js';

// Connect four is in the same pack, and so fetches the same files.
test('a board game reaches a bot’s first move within 120 kB of script', async ({ page, site }) => {
  expect((await firstGameBytes(page, site, 'tic-tac-toe')).opponent).toBeLessThanOrEqual(120_000);
});

test.describe(() => {
  // The Chinese text is the larger.
  test.use({ locale: 'zh-CN' });

  test('the duel starts within 120 kB of script', async ({ page, site }) => {
    expect((await firstGameBytes(page, site, 'duel')).first).toBeLessThanOrEqual(120_000);
  });
});

test('a game whose bots cannot be fetched says so, and goes on after a reload', async ({ page }) => {
  await page.context().route('**/bots-*.js', (route) => route.abort());
  await open(page, 'game=tic-tac-toe&opponents=human,easy&seed=1&starter=first');
  await page.locator('pg-board button').first().click();
  await expect(page.getByRole('alert').first()).toContainText('The opponents could not be loaded');
  await page.context().unrouteAll();
  await page.reload();
  await expect(page.locator('pg-log li')).toHaveCount(2);
});

test('the duel has its pictures without the art’s code, which comes with the generals', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => /\/urls-[^/]+\.js$/.test(request.url()) && fetched.push(request.url()));
  await open(page, 'game=duel&opponents=human,eager&seed=1');
  await expect(page.locator('pg-hand pg-face div').first()).toHaveCSS('background-image', /card-\w+\.svg/);
  expect(fetched).toEqual([]);

  await open(page, 'game=identity&opponents=human,eager&seed=1&set.roles=lord');
  await expect(page.locator('.tray pg-face div').first()).toHaveCSS('background-image', /data:image\/svg/);
  expect(fetched).toHaveLength(1);
});
