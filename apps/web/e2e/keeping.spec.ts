import type { BrowserContext } from '@playwright/test';
import released from '../src/worker/stored/save-1.json' with { type: 'json' };
import { cli, expect, test } from './fixtures.js';
import { button, cell, download, log, mark, open, score, settled } from './playing.js';

/** Runs some code in the worker before its own. */
async function inWorker(context: BrowserContext, code: string): Promise<void> {
  await context.route('**/worker.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${code};${await response.text()}` });
  });
}

test('a reload, and a tab that was closed, resume the match and the score', async ({ page, context }) => {
  await open(page, 'game=tic-tac-toe');
  await mark(page, 'a1', 'a2', 'b1', 'b2', 'c1');
  await button(page, 'Next').click();
  await settled(page);
  await mark(page, 'c3');
  await page.reload();
  await expect(cell(page, 'c3')).toHaveAccessibleName('c3, O');
  await expect(score(page)).toHaveText(['1', '0', '0']);
  await page.close();

  const later = await context.newPage();
  await later.goto('');
  await expect(later.locator('.save')).toHaveCount(1);
  await later.getByRole('button', { name: /Round 2 · 1 : 0/ }).click();
  await expect(cell(later, 'c3')).toHaveAccessibleName('c3, O');
  await expect(score(later)).toHaveText(['1', '0', '0']);
  await button(later, 'Quit').click();
  expect((await download(later, 'Download round 1')).record.choices).toHaveLength(5);
});

test('two tabs at one address do not overwrite each other', async ({ page, context }) => {
  await open(page, 'game=tic-tac-toe&seed=1');
  await mark(page, 'b2');
  const other = await context.newPage();
  await other.goto(page.url());
  await mark(other, 'c3');
  await page.reload();
  await expect(log(page)).toHaveText(['X plays b2.']);
  await mark(page, 'a1');
  await Promise.all([page.reload(), other.reload()]);
  await expect(log(page)).toHaveText(['X plays b2.', 'O plays a1.']);
  await expect(log(other)).toHaveText(['X plays b2.', 'O plays c3.']);
});

const FAILURES = {
  blocked: `IDBFactory.prototype.open = () => { throw new DOMException('No.', 'SecurityError'); }`,
  full: `IDBObjectStore.prototype.put = () => { throw new DOMException('No room.', 'QuotaExceededError'); }`,
};
for (const [trouble, code] of Object.entries(FAILURES)) {
  test(`when storage is ${trouble}, play goes on and the page says so`, async ({ page, context }) => {
    await inWorker(context, code);
    await open(page, 'game=tic-tac-toe');
    await expect(page.getByRole('alert')).toContainText(`Storage is ${trouble}`);
    await mark(page, 'a1', 'a2', 'b1', 'b2', 'c1');
    await expect(score(page)).toHaveText(['1', '0', '0']);
  });
}

test('one failed open stops no later save, and the first move asks the browser to keep them', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean((document.documentElement.dataset.asked = 'yes')));
  });
  const failing = `const { open } = IDBFactory.prototype; let failures = 3;
    IDBFactory.prototype.open = function (...args) { if (failures-- > 0) throw new Error('No.'); return open.apply(this, args); }`;
  await inWorker(context, `{${failing}}`);
  await open(page, 'game=tic-tac-toe');
  await expect(page.getByRole('alert')).toContainText('Storage is blocked');
  await expect(page.locator('html')).not.toHaveAttribute('data-asked');
  await mark(page, 'b2');
  await expect(page.getByRole('alert')).toBeEmpty();
  await expect(page.locator('html')).toHaveAttribute('data-asked');
  await context.unrouteAll();
  await page.reload();
  await expect(log(page)).toHaveText(['X plays b2.']);
});

test('a database of version 0.1 opens, and no number of unplayed matches pushes its series out', async ({ page }) => {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=icon.svg>' }),
  );
  await page.goto('blank');
  await page.evaluate(async (save) => {
    const opening = indexedDB.open('peachgarden', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('saves', { keyPath: 'id' });
      const score = { seats: ['East', 'West'], wins: [1, 0], draws: 0 };
      const entry = { shelf: '/ site', addresses: [], setup: save.setup, score, round: 1, save };
      store.put({ ...entry, id: 'played', updated: 1 });
      const unplayed = { ...save, earlier: [], tail: [], current: { ...save.current, choices: [] } };
      for (let updated = 2; updated < 72; updated++)
        store.put({ ...entry, id: `a-${updated}`, updated, save: unplayed });
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, released);
  await page.goto('');
  await expect(page.locator('.save')).toHaveCount(1);
  await page.locator('.resume').click();
  await expect(score(page)).toHaveText(['1', '0', '0']);
  const kept = await page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    return done((await done(indexedDB.open('peachgarden'))).transaction('saves').objectStore('saves').getAllKeys());
  });
  expect(kept.filter((id) => (id as string).startsWith('a-'))).toHaveLength(60);
});

for (const damage of [{ save: 'nonsense' }, { picks: ['z9'] }]) {
  test(`a save damaged by ${JSON.stringify(damage)} is reported, and play goes on`, async ({ page }) => {
    await open(page, 'game=tic-tac-toe&seed=1');
    await mark(page, 'b2');
    await page.evaluate(async ({ save, picks }) => {
      const done = <T>(request: IDBRequest<T>): Promise<T> =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await done(indexedDB.open('peachgarden'))).transaction('saves', 'readwrite').objectStore('saves');
      const [entry] = (await done(store.getAll())) as [{ save: { round: { record: { choices: object[] } } } }];
      entry.save.round.record.choices = [{ seat: 0, prompt: 'move', picks }];
      await done(store.put({ ...entry, ...(save && { save }) }));
    }, damage);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('damaged');
    await mark(page, 'a1');
    await expect(log(page)).toHaveText(['X plays a1.']);
  });
}

test('the set-up is generated from the game’s options, and its address shares the deal', async ({ page, browser }) => {
  await page.goto('');
  await page.locator('[data-game=duel]').getByRole('link', { name: 'Set up' }).click();
  await page.getByRole('group', { name: 'Who sits where' }).getByLabel('West').selectOption('easy');
  await page.getByLabel('Seed').fill('77');
  await page.getByRole('spinbutton', { name: /^HP/ }).fill('0');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('hp must be a whole number from 1 to 100');
  await page.getByRole('spinbutton', { name: /^HP/ }).fill('7');
  await page.getByLabel('The dying may use Peach').check();
  await button(page, 'Start').click();
  await expect(page).toHaveURL(/play\?game=duel&opponents=human,easy&seed=77&set\.hp=7&set\.rescue=true$/);
  await expect(page.getByRole('button', { name: /^East, You, 7 of 7 HP/ })).toBeVisible();

  const friend = await browser.newPage({ locale: 'en' });
  await friend.goto(page.url());
  await expect(log(friend)).toHaveText(await log(page).allInnerTexts());
  await friend.close();
  await page.goBack();
  await expect(page.getByRole('spinbutton', { name: /^HP/ })).toHaveValue('7');
});

test('a wrong address says what is wrong with it', async ({ page }) => {
  await page.goto('#/play?game=dual');
  await expect(page.getByRole('alert')).toHaveText('Unknown game "dual". Did you mean "duel"?');
  await page.goto('#/play?game=duel&deck=kill♠7*99999999999');
  await expect(page.getByRole('alert')).toHaveText('The deck has more than 10000 cards.');
});

test('the card reference is searchable in either language, and each game says how to play', async ({ page }) => {
  const { cards, players } = JSON.parse(cli('list', '--json')) as Record<'cards' | 'players', unknown[]>;
  await page.goto('');
  await page.locator('[data-game=duel]').getByRole('button', { name: 'Rules' }).click();
  await expect(page.locator('pg-dialog')).toContainText(/rescue/i);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Cards' }).click();
  await expect(page.locator('pg-reference li pg-card')).toHaveCount(cards.length + players.length);
  await page.getByRole('searchbox').fill('桃 basic');
  await expect(page.locator('pg-reference h3').filter({ hasText: /^Peach$/ })).toHaveCount(1);
  await expect(page.locator('pg-reference h3').filter({ hasText: /^Flash$/ })).toHaveCount(0);
  await page.getByRole('searchbox').fill('guohe');
  await expect(page.locator('pg-reference h3').first()).toHaveText('Dismantle');
  await page.getByRole('searchbox').fill('');
  await page.getByLabel('Set').selectOption('Fire');
  await page.getByLabel('Kingdom').selectOption('Wei');
  await expect(page.locator('pg-reference h3')).toContainText(['Dian Wei']);
  await expect(page.locator('pg-reference li .muted').filter({ hasNotText: /^Wei · . HP · Fire$/ })).toHaveCount(0);
});

test('sets are ticked in the form, and never none', async ({ page }) => {
  await page.goto('#/set-up?game=identity');
  const box = (name: string) => page.getByRole('checkbox', { name, exact: true });
  await box('Standard').click();
  await expect(box('Standard')).toBeChecked();
  await box('Fire').check();
  await expect(page).toHaveURL(/sets=standard(,|%2C)fire$/);
  await page.goto('#/set-up?game=identity&set.sets=all');
  await expect(box('Forest')).toBeChecked();
  await box('All').uncheck();
  await expect(box('Forest')).not.toBeChecked();
  await expect(box('Standard')).toBeChecked();
});
