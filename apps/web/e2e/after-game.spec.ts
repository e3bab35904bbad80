import { audit } from './audit.js';
import { expect, test } from './fixtures.js';
import { button, open, playTable, settled } from './playing.js';

test.use({ viewport: { width: 360, height: 640 } });

test('the recap shows roles, deeds and the turning point, and Home counts the match once', async ({ page }) => {
  const seats = 'set.roles=rebel,lord,renegade&set.generals=zhang-fei,lu-meng,gan-ning';
  await open(page, `game=identity&opponents=human,eager,eager&${seats}&seed=1&deck=kill♠7*60&give=peach`);
  await playTable(page);
  await page.reload();
  await button(page, 'Recap').click();
  const recap = page.locator('.recap');
  await expect(recap.locator('.role')).toHaveText(['Rebel', 'Lord', 'Renegade']);
  await expect(recap.locator('.seats > li').first()).toContainText(/Hurt\s+Lü Meng \(\d damage/);
  await expect(button(page, 'Watch this move')).toBeVisible();
  await audit(page, 'the recap');
  const play = await recap.locator('.turning p').first().innerText();
  await button(page, 'Watch this move').click();
  await expect(page.getByRole('slider')).not.toHaveValue('0');
  await expect(page.locator('pg-replay pg-log')).toContainText(play.slice(0, play.indexOf('.')));

  await page.goBack();
  await button(page, 'Recap').click();
  await button(recap, 'Play again').click();
  expect(await settled(page)).toBe('person');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.locator('pg-my-results tbody tr')).toHaveText([/Rebel\s+1\s/, /Zhang Fei\s+1\s/]);
  await audit(page, 'Home with results');
});
