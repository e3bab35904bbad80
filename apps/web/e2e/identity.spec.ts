import type { TableView } from '@peachgarden/engine';
import { audit } from './audit.js';
import { expect, test } from './fixtures.js';
import { EDGE, button, clashes, download, updates, log, open, playTable, settled } from './playing.js';

const EIGHT = `game=identity&opponents=human${',eager'.repeat(7)}&set.maneuvering=true`;
const FOUR = 'game=identity&opponents=human,eager,eager,eager&seed=1&set.roles=lord';

for (const [way, width, height, seed] of [
  ['upright', 360, 740, 134],
  ['sideways', 740, 360, 143],
] as const) {
  test.describe(`a phone held ${way}`, () => {
    test.use({ hasTouch: true, isMobile: true, viewport: { width, height } });

    test('fits eight seats, the hand and the prompt, and finishes a game by touch', async ({ page }) => {
      await open(page, `${EIGHT}&seed=${seed}`);
      await settled(page);
      await audit(page, 'choosing a general');
      await expect(page.getByLabel(/\b0 of 0 HP/)).toHaveCount(0);
      let prompts = 0;
      await playTable(
        page,
        (control) => control.tap(EDGE),
        async () => {
          expect(await clashes(page)).toEqual([]);
          if (++prompts === 12) await audit(page, 'in play');
        },
      );
      expect(prompts).toBeGreaterThan(12);
      await expect(page.locator('pg-seat:visible')).toHaveCount(8);
      await expect(page.locator('.verdict')).toHaveText(/Victory|Defeat/);

      for (const { view, outcome } of await updates(page)) {
        const shown = (view as TableView).seats.slice(1).filter(({ alive, role }) => alive && role && role !== 'lord');
        if (!outcome) expect(shown).toEqual([]);
      }
    });
  });
}

test('a suspected role is marked in private, and survives a reload', async ({ page }) => {
  await open(page, `${FOUR}&set.generals=guan-yu,zhang-fei,zhao-yun,ma-chao`);
  await settled(page);
  await page.getByRole('button', { name: /^Zhao Yun.*Distance 2, out of your attack range/ }).click();
  await expect(page.locator('pg-dialog')).toContainText('Attack range 1');
  await button(page, 'Rebel').click();
  await expect(button(page, 'Rebel')).toHaveAttribute('aria-pressed', 'true');
  await page.reload();
  await expect(page.getByRole('button', { name: /^Zhao Yun, Rebel\?/ })).toBeVisible();
});

test('prompts to respond can be turned off for the rest of one trick', async ({ page }) => {
  await open(
    page,
    `${FOUR}&set.generals=guan-yu,zhang-fei,huang-gai,ma-chao&deck=nullification♠11*8,crossbow♣1*52&give=nullification,barbarian-invasion`,
  );
  await page.getByRole('button', { name: /^Barbarian/ }).click(EDGE);
  await button(page, 'Confirm').click();
  await button(page, 'Pass').click();
  await button(page, 'Pass for this whole card').click();
  await settled(page);
  await expect(button(page, 'End play')).toBeVisible();
});

test('cards are picked from another seat’s zones, and put in order, with no code for either', async ({ page }) => {
  await open(
    page,
    `${FOUR}&set.generals=zhuge-liang,zhang-fei,zhao-yun,ma-chao&give=dismantle&deck=kill♠7*30,flash♥2*30`,
  );
  await page.locator('.answers .skill').click();
  await expect(page.locator('.tray pg-card')).toHaveCount(4);
  await page.locator('.tray .usable').first().click();
  await expect(page.locator('.tray .chosen')).toHaveAccessibleName(/, 1$/);
  await playTable(page, undefined, async () => (await button(page, 'End play').count()) > 0);
  await expect(log(page).filter({ hasText: 'puts 1 on top and 3 at the bottom' })).toHaveCount(1);

  await page.getByRole('button', { name: /^Dismantle/ }).click(EDGE);
  await page.getByRole('button', { name: /^Ma Chao/ }).click();
  await button(page, 'Confirm').click();
  // It is the only card to take, so it is chosen already.
  await expect(page.getByRole('button', { name: 'A face-down card, Hand' })).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Confirm').click();
  await expect(log(page).last()).toContainText('makes Ma Chao discard');
});

test('targets that differ in role are asked for one by one, and numbered', async ({ page }) => {
  await open(page, `${FOUR}&set.generals=diao-chan,zhang-fei,zhao-yun,ma-chao`);
  await page.locator('.answers .skill').click();
  await page.locator('pg-hand .usable').first().click(EDGE);
  await expect(page.locator('.question')).toContainText('Pick the man who uses the Duel.');
  await page.getByRole('button', { name: /^Ma Chao/ }).click();
  await expect(page.locator('.question')).toContainText('Pick his opponent');
  await expect(page.getByRole('status')).toContainText('Pick his opponent');
  await page.getByRole('button', { name: /^Zhang Fei/ }).click();
  await expect(page.locator('pg-seat[data-place="3"] .flag')).toHaveText('1');
  await expect(page.locator('pg-seat[data-place="1"] .flag')).toHaveText('2');
});

test('a hint lies clear of the seats, and stays until its choice is made', async ({ page }) => {
  await open(page, `${FOUR}&set.generals=guan-yu,zhang-fei,zhao-yun,ma-chao&deck=kill♠7*60`);
  await settled(page);
  await button(page, 'Hint').click();
  await expect(page.locator('.advice .sides li')).toHaveCount(3);
  const [advice, table] = [await page.locator('.advice').boundingBox(), await page.locator('pg-table').boundingBox()];
  expect(advice?.x).toBeGreaterThanOrEqual((table?.x ?? 0) + (table?.width ?? Infinity));
  await page.locator('pg-hand .usable').first().click(EDGE);
  await page.getByRole('button', { name: /^Ma Chao/ }).click();
  // A trial press fails if anything lies over it.
  await page.locator('.advice button').click({ trial: true });
  await button(page, 'Confirm').click();
  await expect(page.locator('.advice')).toHaveCount(0);
});

test('at the end, the score and the table name the winning generals, and the pile lies face down', async ({ page }) => {
  const generals = ['Guan Yu', 'Zhang Fei', 'Zhao Yun', 'Ma Chao'];
  await open(
    page,
    'game=identity&opponents=eager&seed=1&set.players=4&set.generals=guan-yu,zhang-fei,zhao-yun,ma-chao&deck=kill♠7*60',
  );
  await settled(page);
  await expect(page.locator('pg-scoreboard dt')).toHaveText([
    ...generals.map((name, seat) => `${name} Player ${'ABCD'[seat]}`),
    'Ties',
  ]);
  const { view, outcome } = (await updates(page, 1))[0] ?? {};
  await expect(page.locator('.result .why')).toHaveText(/^The (Lord’s side wins|Rebels win|Renegade wins), /);
  await expect(page.getByRole('button', { name: /, Winner/ })).toHaveCount(outcome?.winners.length ?? -1);
  expect((view as TableView).drawPile.cards[0]?.depth).toBe(0);
  await expect(page.locator('[data-place=draw] pg-card button')).toHaveClass([/back/]);
});

test.describe('in motion', () => {
  test.use({ reducedMotion: 'no-preference', speed: 'normal' });

  test('the deal to eight seats is launched a card at a time', async ({ page }) => {
    await open(page, `${EIGHT}&seed=2`);
    await settled(page);
    const batches = await page.locator('.layer').evaluateHandle((layer) => {
      const sizes: number[] = [];
      const added = (changes: MutationRecord[]): number => changes.filter(({ addedNodes }) => addedNodes.length).length;
      new MutationObserver((changes) => added(changes) && sizes.push(added(changes))).observe(layer, {
        childList: true,
      });
      return sizes;
    });
    await page.locator('.tray .usable').first().click();
    await button(page, 'Confirm').click();
    await expect.poll(() => batches.evaluate((sizes) => sizes.length)).toBeGreaterThanOrEqual(8);
    expect(await batches.evaluate((sizes) => Math.max(...sizes))).toBe(1);
  });
});

test.describe('after dying', () => {
  test.use({ speed: 'fast' });

  for (const [role, hope] of [
    ['rebel', 'Your side can still win.'],
    ['renegade', 'A Renegade wins only as the last one alive, so this round is lost.'],
  ]) {
    test(`a ${role} is told where they stand, and can watch on or skip to the end`, async ({ page }) => {
      const table = `set.roles=lord,${role},rebel&set.generals=guan-yu,huang-gai`;
      await open(
        page,
        `game=identity&opponents=eager,human,eager,eager,eager&seed=1&${table}&deck=kill♠7*90&starter=first`,
      );
      await expect(async () => {
        if (await page.locator('.answers [data-pick]').count())
          await page.locator('.answers [data-pick]').first().click({ timeout: 2000 });
        await expect(button(page, 'Watch on')).toBeVisible({ timeout: 200 });
      }).toPass({ intervals: [50] });
      await expect(page.locator('.result p')).toHaveText(`You have fallen. ${hope}`);
      await button(page, 'Watch on').click();
      await button(page, 'Skip to the end').click();
      expect(await settled(page)).toBe('over');
      expect((await download(page)).record.outcome?.aborted).toBeUndefined();
    });
  }
});

test('a pack’s code is fetched only by a game that uses it, and not by a screen that lists it', async ({
  page,
  context,
}) => {
  const fetched: string[] = [];
  context.on('request', (request) =>
    fetched.push(/\/(identity|myth-\w+|mode-\w+)-[\w-]{8}\.js$/.exec(request.url())?.[1] ?? ''),
  );
  const packs = (): string[] => [...new Set(fetched.filter(Boolean))].sort();
  await page.goto('#/cards');
  await expect(page.getByRole('heading', { name: 'Dian Wei' })).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.locator('[data-game=duel] .primary').click();
  await settled(page);
  expect(packs()).toEqual([]);
  await open(page, FOUR);
  await expect.poll(packs).toEqual(['identity']);
  await open(page, 'game=teams&opponents=human,eager,eager,eager&seed=1&set.sets=standard,fire');
  await expect.poll(packs).toEqual(['identity', 'mode-teams', 'myth-fire']);
});
