import { expect, test } from './fixtures.js';
import { button, mark, open } from './playing.js';

test('sound is fetched when it is first needed, and stays muted after a reload', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => /\/play-[^/]+\.js$/.test(request.url()) && fetched.push(request.url()));
  // With the clock stopped, no sound is dropped for being late.
  await page.clock.setFixedTime(0);
  await page.addInitScript(() => {
    window.OscillatorNode = class extends OscillatorNode {
      override start(time: number): void {
        super.start(time);
        document.body.dataset.sounded = '';
      }
    };
  });
  const sounded = page.locator('body[data-sounded]');
  await open(page, 'game=tic-tac-toe&opponents=human,human');
  await button(page, 'Turn sound on').click();
  expect(fetched).toEqual([]);
  await mark(page, 'a1');
  await expect(sounded).toBeAttached();
  expect(fetched).toHaveLength(1);

  await page.reload();
  await button(page, 'Mute').click();
  await page.reload();
  await mark(page, 'b2', 'c3');
  await expect(button(page, 'Turn sound on')).toBeVisible();
  await expect(sounded).toHaveCount(0);
  expect(fetched).toHaveLength(1);
});
