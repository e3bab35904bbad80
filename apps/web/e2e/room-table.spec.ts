import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { audit } from './audit.js';
import { expect, serveFiles } from './fixtures.js';
import { EDGE, button } from './playing.js';
import { createRoom, join, test } from './rooms.js';

const seconds = async (page: Page): Promise<number> => Number(await page.getByRole('timer').innerText());

function hide(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('a room’s table shows its clocks, who is waited for, a brief chance, and only the controls that it allows', async ({
  serve,
  device,
}, info) => {
  writeFileSync(info.outputPath('deck.csv'), 'card,suit,rank,count\nkill,spade,7,40');
  const { url } = await serve(['--deck', info.outputPath('deck.csv')]);
  const { invite } = await createRoom(url, { game: 'duel', options: { hp: 1 }, clock: { play: 90, respond: 60 } });
  const ada = await device();
  const [bo, cy] = [await ada.context().newPage(), await ada.context().newPage()];
  await bo.setViewportSize({ width: 360, height: 740 });
  await join(ada, invite, 'Ada');
  await join(bo, invite, 'Bo');
  const host = await serveFiles(
    () =>
      `<!doctype html><html lang="en"><script type="module" src="${url}peach-garden.js"></script><peach-garden room="${invite}"></peach-garden>`,
  );
  await cy.goto(host.url);
  await cy.getByLabel('Your name').fill('Cy');
  await cy.getByLabel('Your name').press('Enter');
  await expect(cy.getByText('You are watching. Waiting for Ada')).toBeVisible();
  host.stop();
  await expect(cy.locator('pg-hand li:not(.back)')).toHaveCount(0);
  await expect(bo.getByText('Waiting for Ada')).toBeVisible();
  for (const page of [ada, bo]) expect(await seconds(page)).toBeGreaterThan(3);
  await expect(ada.getByText(/Let a computer make|Seats and pace/)).toHaveCount(0);
  await expect(button(bo, 'Pause')).toHaveCount(0);
  await expect(button(cy, 'Hint')).toHaveCount(0);

  await hide(ada, true);
  await hide(bo, true);
  await expect(ada).toHaveTitle(/^● Your turn · /);
  await expect(bo).toHaveTitle('Peach Garden');
  await hide(ada, false);
  await hide(bo, false);
  await expect(ada).toHaveTitle('Peach Garden');

  // A pause stops the clocks, so the brief chance lasts for as long as this test needs.
  await button(ada, 'Pause').click();
  await expect(bo.getByText('Ada has paused the game.')).toBeVisible();
  await ada.locator('pg-hand .usable').first().click(EDGE);
  await button(ada, 'Confirm').click();
  await expect(button(bo, 'More time')).toBeVisible();
  await audit(bo, 'a brief chance');
  await button(bo, 'More time').click();
  await expect(button(bo, 'More time')).toHaveCount(0);
  await button(ada, 'Resume').click();
  expect(await seconds(bo)).toBeGreaterThan(3);
  await expect(ada.getByText('Waiting for Bo')).toBeVisible();
  await expect(ada.getByRole('timer')).toHaveCount(0);
  await button(bo, 'Pass').click();

  await expect(ada.locator('.verdict')).toHaveText('Victory');
  await expect(button(bo, 'Play again')).toBeVisible();
  await expect(cy.locator('.result')).toContainText('Ada can deal again.');
  await button(bo, 'Recap').click();
  await expect(bo.locator('.recap .hurt')).toHaveText(/Hurt\s+\S+ \(1 damage, fatal\)/);
  await button(bo, 'Watch this move').click();
  await expect(bo.getByRole('slider')).toHaveValue('1');
  await button(ada, 'Play again').click();
  await expect(button(bo, 'End play')).toBeVisible();
  await expect(ada.locator('pg-scoreboard [part=entry]')).toHaveText([/Ada wins\s+1/, /Bo wins\s+0/, /Ties\s+0/]);
});

test('after two clocks have run out a bot keeps the seat, until its person is back', async ({ serve, device }) => {
  const { url } = await serve();
  const setup = { game: 'duel', opponents: ['human', 'eager'], options: { hp: 50 }, clock: { play: 1, respond: 1 } };
  const page = await device();
  await join(page, (await createRoom(url, { ...setup, pace: 'fast' })).invite, 'Ada');
  await expect(page.getByText('A bot is playing for you.')).toBeVisible();
  await button(page, 'Pause').click();
  await button(page, 'I am back').click();
  await expect(page.getByText('A bot is playing for you.')).toBeHidden();
});
