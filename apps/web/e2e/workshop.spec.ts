import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { audit } from './audit.js';
import { cli, expect, serveFiles, serveFolder, test } from './fixtures.js';
import { EDGE, button, log } from './playing.js';
import { agree, asked, editor, offer, outcome, print, retype, saved, withoutTypes } from './workshop.js';

const BUILT = fileURLToPath(new URL('../dist', import.meta.url));

test('a general is written, checked, played, judged and shared on a static host', async ({ page, browser }) => {
  test.slow();
  const host = await serveFolder(BUILT);
  const friend = await browser.newContext({ viewport: { width: 390, height: 844 }, locale: 'zh-CN', hasTouch: true });
  try {
    await page.goto(host.url);
    await page.getByRole('link', { name: 'Workshop' }).click();
    await button(page, 'Start').click();
    await expect(print(page)).toHaveAttribute('alt', /^My General\. Qun\. 3 HP\. Grit: After you take damage/);

    await retype(page, 'hp: 3', "hp: 'four',");
    await expect(button(outcome(page), 'Go to line 25')).toBeVisible();
    await expect(page.locator('.cm-lintRange-error').first()).toBeVisible();
    await retype(page, "hp: 'four'", 'hp: 8,');
    await expect(print(page)).toHaveAttribute('alt', /8 HP/);

    // TypeScript knows our API.
    await retype(page, 'table.draw', 'yield* table.drew(owner, 1);');
    await expect(page.locator('.cm-lintRange-error')).toHaveText('drew', { timeout: 200_000 });
    await page.locator('.cm-lintRange-error').dblclick();
    await page.keyboard.type('dra');
    await expect(page.locator('.cm-completionInfo')).toContainText('Table.draw(');
    await page.getByRole('option', { name: 'draw', exact: true }).click();
    await expect(editor(page)).toContainText('table.draw(owner, 1)');
    await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
    await expect(async () => {
      await page.mouse.move(0, 0);
      await editor(page).getByText('definePlayer', { exact: true }).last().hover();
      await expect(page.locator('.cm-tooltip-hover code')).toContainText('definePlayer', { timeout: 5000 });
    }).toPass();

    await button(page, 'Check').click();
    await expect(outcome(page)).toContainText('No findings: 2 tests passed', { timeout: 200_000 });
    await button(page, 'Play').click();
    await asked(page);
    await expect(log(page).filter({ hasText: 'plays as My General (8 HP)' })).toHaveCount(1);
    await button(page, 'Back to the workshop').click();

    // A plainly broken skill, which also keeps the games short.
    const revenge = (amount: number): string =>
      `for (const foe of table.others(owner)) yield* table.loseHp(foe, ${amount});`;
    await retype(page, 'table.draw', revenge(9));
    await page.getByLabel('Precision').selectOption('8');
    await button(page, 'Balance').click();
    await expect(page.locator('.verdict.flagged')).toContainText('stronger than', { timeout: 250_000 });
    await retype(page, 'table.loseHp', revenge(8));
    await button(page, 'Compare with the version last tried').click();
    await expect(page.locator('.verdict.flagged')).toContainText('no clear difference from the earlier version', {
      timeout: 250_000,
    });
    await audit(page, 'workshop');
    await page
      .getByRole('button', { name: /^Watch game/ })
      .first()
      .click();
    await expect(page.locator('pg-replay pg-table')).toBeVisible();
    await button(page, 'Back to the workshop').click();

    await button(page, 'Share').click();
    const link = await page.getByLabel('Link').inputValue();
    await withoutTypes(friend);
    const phone = await friend.newPage();
    await phone.goto(link);
    await expect(button(phone, '是，运行')).toBeVisible();
    await audit(phone, 'consent');
    await button(phone, '是，运行').click();
    await expect(print(phone)).toHaveAttribute('alt', /坚忍：你受到伤害后/);
    await audit(phone, 'workshop on a phone');
    await button(phone, '试玩').click();
    await asked(phone);
    await expect(
      log(phone)
        .filter({ hasText: /My General.*8/ })
        .first(),
    ).toBeAttached();
  } finally {
    await friend.close();
    host.stop();
  }
});

test('a copy of a built-in gets a picture and a kept test, and its file goes to --plugin and back', async ({
  page,
  context,
}) => {
  await withoutTypes(context);
  await page.goto('#/workshop');
  await page.getByLabel('Make a').selectOption('Card');
  await page.getByLabel('Start from').selectOption('ex-nihilo');
  await page.getByLabel('Id').fill('windfall');
  await button(page, 'Start').click();
  const drawn = await print(page).getAttribute('src');
  const buffer = readFileSync(join(BUILT, 'icon.svg'));
  await page.locator('pg-preview input').setInputFiles({ name: 'mine.svg', mimeType: 'image/svg+xml', buffer });
  await expect(editor(page)).toContainText("picture: './windfall.jpg',");
  await expect(page.locator('pg-preview pg-card img')).toHaveAttribute('src', /^data:image\/jpeg/);
  await expect(print(page)).not.toHaveAttribute('src', drawn ?? '');
  const { bytes: png } = await saved(page, 'Save image');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 744, 1040]);
  expect(String((await saved(page, 'Print sheet')).bytes)).toContain(png.toString('base64'));

  await button(page, 'Position').click();
  await page.getByLabel('From the top').fill('peach♥3 flash♦2');
  await audit(page, 'position');
  await button(page, 'Play from here').click();
  await asked(page);
  await page
    .locator('pg-hand')
    .getByRole('button', { name: /^Windfall/ })
    .click(EDGE);
  await page.locator('.confirm[aria-disabled=false]').click();
  await expect(page.locator('pg-hand').getByRole('button', { name: /^Peach/ })).toBeVisible();
  await button(page, 'Keep as a test').click();
  await expect(editor(page)).toContainText(/A\.choose\('windfall.*'flash♦2', 'kill.*'peach♥3'/);

  const { name, bytes } = await saved(page, 'Export');
  const folder = mkdtempSync(join(tmpdir(), 'peachgarden-workshop-'));
  try {
    writeFileSync(join(folder, name), bytes);
    expect(cli('list', 'cards', '--plugin', join(folder, name))).toContain('Windfall');
  } finally {
    rmSync(folder, { recursive: true });
  }
  await button(page, 'Delete').click();
  await offer(page, 'renamed.txt', String(bytes));
  await agree(page);
  await page.reload();
  expect(await saved(page, 'Export')).toEqual({ name: 'windfall.ts', bytes });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow', viewport: { width: 360, height: 740 } });

  test('the workshop is stored only once it is opened, and then works offline', async ({ page }) => {
    // TypeScript takes seconds to start, so an empty file stands in for it.
    const host = await serveFiles((path) =>
      path.endsWith('workshop-language.bin') ? '' : readFileSync(join(BUILT, path)),
    );
    const stored = (): Promise<string[]> =>
      page.evaluate(async () => {
        const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return all.flat().flatMap(({ url }) => /workshop-[a-z]+\.\w+|workshop-/.exec(url)?.[0] ?? []);
      });
    try {
      await page.goto(host.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      expect(await stored()).toEqual([]);
      await page.getByRole('link', { name: 'Workshop' }).click();
      await expect.poll(stored).toHaveLength(5);
    } finally {
      host.stop();
    }
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.reload();
    await button(page, 'Start').click();
    await button(page, 'Play').click();
    await asked(page);
  });
});
