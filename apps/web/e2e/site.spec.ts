import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.js';
import { button, cell, updates, log, mark, open, pressTwice, score, settled } from './playing.js';

const home = (page: Page): Promise<void> => page.getByRole('link', { name: 'Home' }).click();
const seats = (page: Page) => page.getByRole('group', { name: 'Who sits where' }).getByRole('combobox');

test('the form keeps its values in another language or theme, and a double click starts one match', async ({
  page,
}) => {
  await page.goto('#/set-up?game=tic-tac-toe');
  await seats(page).last().selectOption('hard');
  await page.getByLabel('Who starts').selectOption('loser');
  await page.getByLabel('Seed').fill('42');
  await button(page, 'Dark theme').click();
  await button(page, '中文').click();
  await expect(page.getByLabel('种子')).toHaveValue('42');
  const entries = await page.evaluate(() => history.length);
  await pressTwice(button(page, '开始'));
  await settled(page);
  await expect(page).toHaveURL(/play\?game=tic-tac-toe&opponents=human,hard&seed=42&starter=loser$/);
  await expect(log(page)).toHaveCount(0);
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  await button(page, 'English').click();

  await page.goto('#/set-up?game=identity');
  await expect(seats(page)).toHaveCount(5);
  await page.getByRole('group', { name: 'Rules' }).getByRole('combobox').first().selectOption('3');
  await expect(seats(page)).toHaveCount(3);
  await button(page, 'Light theme').click();
  // Both clicks come before the worker has answered either.
  await button(page, 'Start').evaluate((start: HTMLElement) => [start.click(), start.click()]);
  await settled(page);
  expect((await updates(page, 1))[0]?.view.seats).toHaveLength(3);
  await page.goBack();
  await expect(seats(page)).toHaveCount(3);
});

test('the header fits a phone', async ({ page }) => {
  await page.goto('#/set-up?game=duel');
  for (const width of [320, 375]) {
    await page.setViewportSize({ width, height: 553 });
    await expect(button(page, 'Dark theme')).toBeInViewport({ ratio: 1 });
  }
  expect((await page.locator('header').boundingBox())?.height).toBe(60);
});

test('Start waits until the person has settled on a deck', async ({ page }, info) => {
  const load = async (rows: string): Promise<void> => {
    writeFileSync(info.outputPath('deck.csv'), `Card,Suit,Rank,Count\nkill,spade,7,30\n${rows}`);
    await page.locator('[type=file]').setInputFiles(info.outputPath('deck.csv'));
  };
  await page.goto('#/set-up?game=duel');
  await load('kil,spade,8,1\n');
  await expect(page.getByRole('alert')).toContainText('Row 3');
  await page.getByLabel('Seed').fill('5');
  await button(page, 'Start').click();
  await expect(page).toHaveURL(/set-up\?game=duel&seed=5$/);
  await expect(page.getByRole('alert')).toContainText('Row 3');
  await button(page, 'Use the usual deck').click();
  await expect(page.getByRole('alert')).toBeEmpty();

  await load('');
  await expect(page.getByText('Your deck: 30 cards')).toBeVisible();
  await load('kil,spade,8,1\n');
  await pressTwice(button(page, 'Keep the earlier deck'));
  await button(page, 'Start').click();
  await expect(page).toHaveURL(/play\?.*seed=5&deck=kill%E2%99%A07\*30$/);
});

test('history leads to a series where it stands, and never to one that is over', async ({ page }) => {
  await page.goto('');
  await open(page, 'game=tic-tac-toe');
  await mark(page, 'a1', 'b2');
  await home(page);
  await page.locator('.resume').click();
  await mark(page, 'b1', 'c3', 'c1');
  await page.goBack();
  await expect(page.locator('.save')).toHaveText([/1 : 0/]);
  for (const [steps, ready] of [
    [-1, '.result'],
    [-1, '.tile'],
    [1, '.result'],
    [1, '.save'],
    [1, '.result'],
  ] as const) {
    await page.evaluate((by) => history.go(by), steps);
    await expect(page.locator(ready).first()).toBeVisible();
    if (ready === '.result') await expect(score(page)).toHaveText(['1', '0', '0']);
    else await expect(page.locator('.save')).toHaveText([/1 : 0/]);
  }

  await button(page, 'Quit').click();
  await button(page, 'End the series').click();
  await expect(page.locator('.ended')).toBeVisible();
  await page.evaluate(() => history.go(-2));
  await expect(page.getByRole('alert')).toHaveText('That series was ended, or is not saved here.');
  await expect(page.locator('.tile').first()).toBeVisible();
  await page.waitForFunction(() => !window.unanswered());
  await expect(page.locator('.save')).toHaveCount(0);
});

test('Home offers what was played before what was only opened, and × forgets one save, with an undo', async ({
  page,
}) => {
  await open(page, 'game=tic-tac-toe&seed=1');
  await mark(page, 'b2');
  await open(page, 'game=connect-four&opponents=human&seed=1');
  await expect(page.locator('[part=cell]')).not.toHaveCount(9);
  await page.locator('[part=cell]').last().click();
  await settled(page);
  for (const [seed, opponents] of ['human', 'eager', 'eager,human', 'eager', 'human'].entries()) {
    await page.goto('#/cards');
    await open(page, `game=tic-tac-toe&opponents=${opponents}&seed=${seed + 2}`);
    await settled(page);
  }
  await home(page);
  const rows = page.locator('.save');
  await expect(rows).toHaveText([/Connect/, /Tic.*0 : 0 · A person/, /Eager/, /Eager/]);

  await pressTwice(rows.first().getByRole('button', { name: /^Forget/ }));
  await expect(rows).toHaveText([/is forgotten/, /0 · A person/, /Eager/, /Eager/, /Eager/]);
  await expect(button(page, 'Undo')).toBeFocused();
  await pressTwice(button(page, 'Undo'));
  await expect(rows).toHaveCount(4);
  await page.reload();
  await rows
    .first()
    .getByRole('button', { name: /^Forget this match of Connect/ })
    .click();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.reload();
  await rows.first().locator('.resume').click();
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, X');
});
