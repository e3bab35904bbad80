import { expect, test } from './fixtures.js';
import { EDGE, button, cell, focusHeld, updates, log, open, playTable, pressTwice, settled } from './playing.js';

const ARMOUR = 'game=duel&opponents=human,eager&seed=9&give=eight-trigrams,flash,flash';

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 719 } });

  test('a double tap on Pass stops at the hand-over, and a tap that waits for it is not lost', async ({ page }) => {
    await open(page, 'game=identity&opponents=human,human,strategist,strategist,strategist&seed=11');
    for (const general of [/^Cao Cao/, /^Sun Quan/]) {
      await page.locator('.hand-over .button').tap();
      await page.locator('.tray').getByRole('button', { name: general }).tap();
      await button(page, 'Confirm').tap();
    }
    await button(page, 'I am Cao Cao').tap();
    await page.getByRole('button', { name: /^Dismantle/ }).tap(EDGE);
    await page.getByRole('button', { name: /^Sun Quan/ }).tap();
    await button(page, 'Confirm').tap();
    await pressTwice(button(page, 'Pass'), { touch: true });
    expect(await settled(page)).toBe('hand-over');
    await button(page, 'I am Sun Quan').tap();
    await expect(page.locator('pg-hand')).toBeVisible();
  });
});

test('a double click, or a repeated key, answers one prompt and not the next', async ({ page }) => {
  await open(page, ARMOUR);
  await page.getByRole('button', { name: /^Eight Trigrams/ }).click(EDGE);
  await pressTwice(button(page, 'Back'));
  await page.getByRole('button', { name: /^Eight Trigrams/ }).click(EDGE);
  await pressTwice(button(page, 'Confirm'));
  await button(page, 'End play').click();
  const asked = async (): Promise<string | undefined> => {
    await settled(page);
    const { view } = (await updates(page, 1))[0] ?? {};
    return view?.shape === 'table' ? view.prompt?.id : undefined;
  };
  await playTable(page, undefined, async () => (await asked()) === 'skill');
  await pressTwice(button(page, 'Pass'));
  expect(await asked()).toBe('answer');

  const lines = await log(page).count();
  await button(page, 'Pass').focus();
  await page.keyboard.down('Enter');
  await expect(log(page).nth(lines)).toBeAttached();
  await settled(page);
  const sent = (await updates(page)).length;
  await focusHeld(page);
  for (let repeats = 0; repeats < 8; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await settled(page);
  expect(await updates(page)).toHaveLength(sent);
});

test('on a board a double click is one move, also through a sheet, and quick clicks all count', async ({ page }) => {
  await open(page, 'game=connect-four&opponents=human&seed=1');
  const top = page.locator('[part=cell]').first();
  await pressTwice(top);
  await expect(log(page)).toHaveCount(1);
  await pressTwice(button(page, 'Random'));
  await expect(log(page)).toHaveCount(2);
  for (const busy of [true, false]) {
    await pressTwice(button(page, 'Quit'));
    await pressTwice(button(page, 'Keep playing'), { busy });
    await expect(page.locator('pg-dialog')).toHaveCount(0);
    await expect(button(page, 'Quit'), 'an ignored press moves no focus').toBeFocused();
    await expect(log(page)).toHaveCount(2);
  }
  for (const moves of [3, 4, 5]) {
    await top.click();
    await expect(log(page)).toHaveCount(moves);
  }
  await pressTwice(button(page, 'Undo'));
  await expect(log(page)).toHaveCount(3);
});

test('Play again, with two people, opens with nobody’s cards or role', async ({ page }) => {
  await open(page, 'game=duel&opponents=human&seed=1&set.hp=1&starter=first&deck=kill♠7*30');
  await playTable(page);
  await pressTwice(button(page, 'Play again'));
  await expect(page.getByText('Round 2')).toBeVisible();
  expect(await settled(page)).toBe('hand-over');
  expect((await updates(page)).filter(({ round }) => round === 1).map(({ viewer }) => viewer)).toEqual(['public']);
});

test('after End the series, focus is on the next screen', async ({ page }) => {
  await open(page, 'game=tic-tac-toe');
  await cell(page, 'a1').click();
  await button(page, 'Quit').press('Enter');
  await button(page, 'End the series').press('Enter');
  await expect(page.locator('.ended')).toBeVisible();
  await focusHeld(page);
});
