import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { audit } from './audit.js';
import { expect, serveSite, test } from './fixtures.js';
import { COURSE, coach, follow, move, onward, standing } from './learning.js';
import type { Press } from './learning.js';
import { EDGE, button, focusHeld, pressByKeyboard, settled } from './playing.js';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const tap: Press = (control) => control.tap(EDGE);

/** From Home through every lesson, and into the game that the last one leads to. */
async function learn(page: Page, press: Press): Promise<void> {
  await page.goto('');
  await press(link(page, 'Learn to play'));
  await press(link(page, /Start$/));
  for (const [id, moves] of Object.entries(COURSE)) {
    await expect(page).toHaveURL(new RegExp(`:${id}$`));
    await expect(page.locator('[data-standing=won]')).toHaveCount(0);
    expect(await follow(page, moves, press), id).toBe('won');
    await press(onward(page));
  }
  await settled(page);
  await expect(page.locator('pg-seat')).toHaveCount(5);
}

test('every lesson is finished by keyboard', async ({ page }) => {
  await learn(page, async (control) => {
    // After any other key, Enter is no half of a double press.
    await page.keyboard.press('Shift');
    await pressByKeyboard(page, control);
  });
  await focusHeld(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('every lesson is finished by touch, and the device remembers', async ({ page }) => {
    await learn(page, tap);
    await page.goto('#/learn');
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Lessons' })).toContainText('5 of 5 done');
    await expect(link(page, /Start$/)).toContainText('Shield and Flash');
    await audit(page, 'the list of lessons');
  });

  test('an author’s lessons are listed, and a wrong move gets a retry and a hint', async ({ page }, info) => {
    const pack = readFileSync(new URL('../../../packages/packs/stored/lesson-1/pack.json', import.meta.url), 'utf8');
    writeFileSync(info.outputPath('drills.js'), `export default ${pack}`);
    const served = await serveSite('--plugin', info.outputPath('drills.js'));
    try {
      await page.goto(`${served.url}#/learn`);
      await expect(link(page, '箭雨')).toBeVisible();
      await tap(link(page, 'Duelling'));
      await follow(page, [], tap);
      await tap(page.locator('pg-hand .usable[aria-label^=Kill]').first());
      await expect(coach(page)).toHaveText(/no harm done\.\s+Duel first\.\s+Pick: Duel/);
      await audit(page, 'a lesson');

      await page.goto(`${served.url}#/learn/lessons:shield-and-flash`);
      await expect(coach(page)).toContainText('Gan Ning holds Flash ♦2.');
      expect(await follow(page, ['Dismantle, @1', 'Renwang', 'Kill ♥10, @1'], tap)).toBe('lost');
      await audit(page, 'a puzzle that was lost');
      await tap(onward(page));
      expect(await standing(page)).toBe('move');
      await button(page, 'Hint').tap();
      await expect(coach(page)).toContainText('two defences');
      await button(page, 'Show the next move').tap();
      await expect(coach(page)).toContainText('Next: Dismantle ♠3, Gan Ning.');
      await move(page, 'Kill ♠7, @1', tap);
      await button(page, 'Show the next move').tap();
      await expect(coach(page)).toContainText('no sure win');
    } finally {
      served.stop();
    }
  });
});
