import { audit } from './audit.js';
import { expect, test } from './fixtures.js';
import { EDGE, mark, open, playTable, settled } from './playing.js';

const LOOKS = {
  'a large light screen in English': { viewport: { width: 1440, height: 900 }, colorScheme: 'light', locale: 'en' },
  'a dark phone in Chinese': { viewport: { width: 360, height: 740 }, colorScheme: 'dark', locale: 'zh-CN' },
} as const;

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(look, () => {
    test.use(options);

    test('the screens around a game pass axe, with touch targets of 44 px', async ({ page }) => {
      const screens = {
        '': '.tile',
        'set-up?game=duel': 'select',
        cards: 'pg-reference li',
        replay: '.drop',
        'play?game=chess': '[part=error]',
      };
      for (const [address, ready] of Object.entries(screens)) {
        await page.goto(`#/${address}`);
        await expect(page.locator(ready).first()).toBeVisible();
        await audit(page, address);
      }
    });

    test('so do the boards, their dialogs and their replay', async ({ page }) => {
      const press = (name: RegExp): Promise<void> => page.getByRole('button', { name }).click();
      await open(page, 'game=connect-four&opponents=human');
      await page.locator('[part=cell]').first().click();
      await settled(page);
      await page.locator('summary').click();
      await press(/^(Hint|提示)$/);
      await expect(page.locator('.advice li').first()).toBeVisible();
      await audit(page, 'connect four with a hint');
      await open(page, 'game=tic-tac-toe');
      await expect(page.locator('[part=cell]')).toHaveCount(9);
      await mark(page, 'b2', 'a1', 'b1', 'a2', 'b3');
      await audit(page, 'a won board');
      for (const dialog of [/^(About|关于)$/, /^(Quit|退出)$/]) {
        await press(dialog);
        await audit(page, dialog.source);
        await page.keyboard.press('Escape');
      }
      await press(/Watch replay|观看回放/);
      await expect(page.locator('.plot')).toBeVisible();
      await audit(page, 'replay');
      await page.goto('#/');
      await expect(page.locator('.save')).toHaveCount(2);
      await page.locator('.save button').last().click();
      await expect(page.locator('.forgotten')).toBeVisible();
      await audit(page, 'home with a save, and a forgotten one');
    });

    test('so does the card table', async ({ page }) => {
      await open(page, 'game=duel&opponents=human&seed=3&set.hp=1');
      await audit(page, 'hand-over');
      await page.locator('.hand-over .button').click();
      await settled(page);
      await audit(page, 'a turn');
      await page.locator('pg-seat').first().click();
      await expect(page.locator('pg-seat-sheet .facts')).toBeVisible();
      await audit(page, 'a seat');
      await page.keyboard.press('Escape');
      await page.locator('pg-hand .usable').first().click(EDGE);
      await playTable(page);
      // On a large screen the menu covers nothing, so one look takes in both.
      if (options.viewport.width < 900) await audit(page, 'the result');
      await page.locator('.drawer').click();
      await audit(page, 'the menu');
      await page.locator('.drawer').click();
      await page.getByRole('button', { name: /Watch replay|观看回放/ }).click();
      await expect(page.getByRole('slider')).toBeVisible();
      await audit(page, 'replay');
    });
  });
}
