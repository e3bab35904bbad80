import { readFileSync, writeFileSync } from 'node:fs';
import type { MatchRecord } from '@peachgarden/engine';
import type { Page } from '@playwright/test';
import type { ReplayFrame } from '../src/protocol.js';
import { cli, expect, test } from './fixtures.js';
import { button, cell, log, mark, open } from './playing.js';

function record(path: string, ...args: string[]): MatchRecord {
  cli('run', ...args, '--record', path);
  return JSON.parse(readFileSync(path, 'utf8')) as MatchRecord;
}

async function pick(page: Page, path: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a record').click()]);
  await chooser.setFiles(path);
}

test('a record from the command line gives the same events, from any seat or with all cards open', async ({
  page,
}, info) => {
  const path = info.outputPath('duel.json');
  const { events } = record(path, 'duel', '--seed', '4', '--set', 'hp=2');
  await page.goto('#/replay');
  await pick(page, path);
  await expect(log(page).filter({ hasText: /draws \d cards/ })).toHaveCount(0);
  await button(page, 'To the end').click();
  await expect(log(page).last()).toHaveText(/wins\./);
  const replayed = await page.evaluate(() =>
    window.heard.flatMap(({ r }) => ('step' in Object(r) ? [(r as ReplayFrame).events] : [])).at(-1),
  );
  expect(replayed?.map(({ key, params }) => ({ key, params }))).toEqual(
    events.map((event) => ({ key: (event.secret ?? event).key, params: (event.secret ?? event).params })),
  );
  await expect(page.getByRole('alert')).toBeEmpty();

  await page.getByRole('slider').fill('0');
  await page.getByLabel('Seen from').selectOption({ label: 'West' });
  await expect(log(page).nth(1)).toHaveText('East draws 4 cards.');
  await expect(page.locator('pg-hand li:not(.back)')).toHaveCount(4);
  const lines = await log(page).count();
  await button(page, 'Step forward').click();
  await expect(log(page).nth(lines)).toBeVisible();
  await button(page, 'Step back').click();
  await expect(log(page)).toHaveCount(lines);
});

test('a finished match opens as a replay that plots the chances and marks the costliest choice', async ({ page }) => {
  await open(page, 'game=tic-tac-toe');
  await mark(page, 'b2', 'a1', 'b1', 'a2', 'b3');
  await button(page, 'Watch replay').click();
  await expect(page.getByRole('img', { name: 'Chances to win' }).locator('.side')).toHaveCount(2);
  await page.getByRole('button', { name: /O chose a2; better was b3/ }).click();
  await expect(log(page)).toHaveCount(3);
  await button(page, 'Play').click();
  await expect(cell(page, 'b3')).toHaveAccessibleName(/winning line/);
});

test('a record can be dropped anywhere on the site', async ({ page }, info) => {
  const text = JSON.stringify(record(info.outputPath('four.json'), 'connect-four', '--seed', '1'));
  await page.goto('');
  const dataTransfer = await page.evaluateHandle((json) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([`\uFEFF${json}\r\n`], 'four.json'));
    return transfer;
  }, text);
  await page.locator('.hero').dispatchEvent('drop', { dataTransfer });
  await button(page, 'To the end').click();
  await expect(page.getByRole('button', { name: /winning line/ }).first()).toBeVisible();
});

test('a broken record names the cause, and an edited one still shows its log, as text', async ({ page }, info) => {
  const path = info.outputPath('duel.json');
  const whole = record(path, 'duel', '--seed', '4', '--set', 'hp=1');
  await page.goto('#/replay');
  writeFileSync(path, JSON.stringify(whole).slice(0, 900));
  await pick(page, path);
  await expect(page.getByRole('alert')).toHaveText('The record is cut short.');

  const events = [...whole.events, { key: '<img src=x>' }];
  for (const [edit, cause] of [
    [{ seed: 5 }, /differs/],
    [{ game: 'unheard-of' }, /cannot be replayed/],
  ] as const) {
    writeFileSync(path, JSON.stringify({ ...whole, events, ...edit }));
    await pick(page, path);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(log(page)).toHaveCount(events.length);
    await expect(log(page).last()).toHaveText('<img src=x>');
  }
});

test('the viewer keeps the record that was opened last, stops at a step back, and has a speed', async ({
  page,
}, info) => {
  const path = info.outputPath('four.json');
  const four = record(path, 'connect-four', '--seed', '1', '--opponents', 'random');
  await page.clock.install();
  await open(page, 'game=tic-tac-toe');
  await mark(page, 'b2', 'a1', 'b1', 'a2', 'b3');
  await button(page, 'Watch replay').click();
  const slider = page.getByRole('slider');
  await expect(slider).toHaveAttribute('max', '5');
  await pick(page, path);
  for (const disturb of [() => button(page, 'Dark theme').click(), () => page.reload()]) {
    await expect(slider).toHaveAttribute('max', String(four.choices.length));
    await disturb();
  }
  await expect(page.locator('.plot')).toBeVisible();
  await expect(slider).toHaveAttribute('max', String(four.choices.length));

  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.getByLabel('Speed').selectOption('fast');
  await button(page, 'Play').press('Enter');
  await page.clock.runFor(1800);
  await expect(slider).toHaveValue('5');
  await button(page, 'Step back').press('Enter');
  await page.clock.runFor(1800);
  await expect(slider).toHaveValue('4');
  await expect(button(page, 'Play')).toBeVisible();

  const packs = [...four.packs, { id: 'ambush.ts', version: '1' }];
  writeFileSync(path, JSON.stringify({ ...four, packs, game: 'ambush' }));
  await page.clock.resume();
  await pick(page, path);
  await expect(page.getByRole('alert')).toContainText('It was made with ambush.ts 1.');
});
