import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { cli, expect, serveFiles, serveFolder, serveSite, test } from './fixtures.js';
import type { Served } from './fixtures.js';
import { EDGE, button, download, log, open, settled } from './playing.js';

const AMBUSH = fileURLToPath(new URL('../../../examples/tutorial/ambush.ts', import.meta.url));
const DUEL = 'game=duel&opponents=human,eager&seed=3';
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="5" height="7"><path d="M0 0h5v7H0z" fill="teal"/></svg>';

const card = (id: string, effect: string, more = ''): string => `
  import { defineCard, oneOtherPlayer } from 'peachgarden/cards';
  export const card = defineCard({
    id: '${id}', kind: 'trick', text: { en: { name: '<b>${id}</b>', rule: 'It strikes.' } }, targets: oneOtherPlayer, ${more}
    *effect({ table, user, target }) { ${effect} },
  });`;
const strike = (amount: string): string => `yield* table.damage({ from: user, to: target, amount: ${amount} });`;

let served: Served | undefined;
test.afterEach(() => served?.stop());

function write(name: string, text: string | Buffer): string {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

async function use(page: Page, id: string): Promise<void> {
  await page
    .locator('pg-hand')
    .getByRole('button', { name: new RegExp(id, 'i') })
    .first()
    .click(EDGE);
  await button(page, 'Confirm').click();
}

test('the tutorial’s card is played with --give, and appears in the reference', async ({ page }) => {
  served = await serveSite('--plugin', AMBUSH, '--give', 'ambush');
  await page.goto(`${served.url}#/cards`);
  await expect(page.getByRole('heading', { name: 'Ambush' })).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.locator('[data-game=duel] .primary').click();
  await use(page, 'Ambush');
  await expect(log(page).filter({ hasText: /East uses Ambush \S+ on West/ })).toHaveCount(1);
});

test('saving any file of a plugin reloads the page, and a mistake is shown there until it is mended', async ({
  page,
}) => {
  write('power.ts', 'export const power: number = 1;');
  const source = `import { power } from './power.js';${card('smite', strike('power'))}`;
  served = await serveSite('--plugin', write('smite.ts', source));
  await open(page, `${DUEL}&give=smite`, served.url);
  write('smite.ts', source.replace('yield*', ''));
  await expect(page.getByRole('alert')).toContainText(/smite\.ts:\d.*yield\*/);
  write('power.ts', 'export const power: number = 3;');
  await page.waitForEvent('load');
  write('smite.ts', source);
  await expect(page.locator('pg-hand')).toBeVisible({ timeout: 120_000 });
  await use(page, 'smite');
  await expect(log(page).filter({ hasText: 'West takes 3 damage' })).toHaveCount(1);
  await expect(log(page).filter({ hasText: '<b>smite</b>' }).first()).toBeVisible();
});

test('a card that throws is named with its line, play goes on once it is mended, and no edit rewrites a move', async ({
  page,
}) => {
  served = await serveSite('--plugin', write('smite.ts', card('smite', 'throw new Error("Out of ink.");')));
  await open(page, `${DUEL}&give=smite`, served.url);
  await use(page, 'smite');
  await expect(page.locator('.result')).toContainText(/Out of ink\. \(smite\.ts:5\)/);
  write('smite.ts', card('smite', strike('1')));
  await expect(log(page).filter({ hasText: 'West takes 1 damage' })).toHaveCount(1, { timeout: 120_000 });
  await expect(page.getByRole('alert')).toContainText('smite.js has changed. The moves so far stand');
  write('smite.ts', card('smite', strike('2'), "copies: ['♠7'],"));
  await expect(page.getByRole('alert')).toContainText('gone back to before it', { timeout: 120_000 });
  await expect(log(page).filter({ hasText: 'damage' })).toHaveCount(0);
  await use(page, 'smite');
  await expect(log(page).filter({ hasText: 'West takes 2 damage' })).toHaveCount(1);
});

test.describe('published', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a folder with a picture, JSON, a library and an injected class plays offline from --out', async ({
    page,
  }, info) => {
    write('pack/face.svg', PICTURE);
    write('pack/power.json', '{ "power": 2 }');
    write('pack/node_modules/same/index.js', 'exports.same = (value) => value;');
    write(
      'pack/smite.ts',
      `import data from './power.json'; import { same } from 'same';${card('smite', strike('same(data.power)'), "picture: './face.svg',")}`,
    );
    write(
      'pack/counter.ts',
      `import { CARD, injectAll, injectable } from 'peachgarden';
      @injectable()
      export class Counter {
        id = 'counter';
        text;
        constructor(@injectAll(CARD) cards: { id: string }[]) { this.text = { en: { name: 'Has ' + cards.find(({ id }) => id === 'smite')?.id } }; }
        create() { return { choose: ({ actions }: { actions: string[] }) => actions[0] }; }
      }`,
    );
    cli('web', '--plugin', info.outputPath('pack'), '--out', info.outputPath('site'));
    expect(readFileSync(info.outputPath('site/plugins/pack.js'), 'utf8')).not.toContain(info.outputDir);
    served = await serveFolder(info.outputPath('site'));
    await page.goto(served.url);
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('plugins/pack.js')))).toBe(true);
    served.stop();
    await page.reload();
    await open(page, `${DUEL}&give=smite`, served.url);
    await button(page, 'Menu and log').click();
    await expect(button(page, 'Has smite')).toBeVisible();
    await expect(page.locator('pg-hand img').first()).toHaveJSProperty('naturalWidth', 5);
    await use(page, 'smite');
    await expect(log(page).filter({ hasText: 'West takes 2 damage' })).toHaveCount(1);
  });
});

/** Of the time that a silent worker is given. The rest passes by itself, so that the next worker gets all of its own. */
const MOST_OF_PATIENCE = 9000;

const FAULTS = {
  throws: ['throw new Error("Out of ink.");', 'Out of ink.'],
  hangs: ['for (;;);', 'It did not answer'],
};
for (const [fault, [effect = '', reason]] of Object.entries(FAULTS)) {
  test(`a plugin that ${fault} ends that match with its name and a record, and not the page`, async ({ page }) => {
    served = await serveSite(
      '--plugin',
      write('sound.ts', card('sound', strike('1'))),
      '--plugin',
      write('cards.ts', card('faulty', effect)),
    );
    await page.clock.install();
    await open(page, `${DUEL}&give=faulty,sound`, served.url);
    await use(page, 'sound');
    await settled(page);
    await use(page, 'faulty');
    if (fault === 'hangs') await page.clock.runFor(MOST_OF_PATIENCE);
    await expect(page.locator('.result')).toContainText(`Stopped by a fault in faulty: ${reason}`, {
      timeout: 120_000,
    });
    const { record } = await download(page);
    expect(record.outcome?.aborted?.plugin).toBe('faulty');
    expect(record.choices[0]?.picks[0]).toMatch(/^sound/);
    await button(page, 'Play again').click();
    expect(await settled(page)).toBe('person');
  });
}

test('an opponent that never answers, with no command under way, ends that match with its name', async ({
  page,
  site,
}) => {
  const pack = `export default async (load) => (await load('peachgarden')).defineOpponent({
    id: 'silent', text: { en: { name: 'Silent' } }, create: () => ({ choose: () => new Promise(() => {}) }) });`;
  const markup = `<!doctype html><html lang="en"><script type="module" src="${site}peach-garden.js"></script>
    <peach-garden game="tic-tac-toe" opponents="silent,human" plugins="pack.js"></peach-garden>`;
  served = await serveFiles((path) => (path === '/pack.js' ? pack : markup));
  await page.clock.install();
  await page.goto(served.url);
  await expect(page.locator('.status')).toContainText('is thinking');
  await page.clock.runFor(MOST_OF_PATIENCE);
  await expect(page.locator('.result')).toContainText('fault in silent: It did not answer', { timeout: 120_000 });
});

test('the embed takes packs by URL from its own attribute, and an address never does', async ({
  page,
  site,
  context,
}) => {
  const pack = `export default async (load) => {
    const { defineGame } = await load('peachgarden');
    const position = (left, toMove) => ({
      toMove, turns: 0, quiet: true, result: undefined,
      actions: () => (left > 1 ? ['1', '2'] : ['1']),
      apply(action) { left -= action; Object.assign(this, left ? { toMove: 1 - this.toMove } : { result: { winners: [this.toMove] }, toMove: -1 }); },
      fork() { return { ...position(left, this.toMove), result: this.result }; },
      view: () => ({ shape: 'text', seats: [{ name: 'Ann' }, { name: 'Bo' }], lines: [left + ' left'], labels: { 2: 'Take two' } }),
    });
    return defineGame({ id: 'sticks', text: { en: { name: 'Sticks' } }, prepare: () => ({ seats: ['Ann', 'Bo'], start: ({ first }) => position(4, first) }) });
  };`;
  const markup = `<!doctype html><html lang="en"><script type="module" src="${site}peach-garden.js"></script>
    <peach-garden game="sticks" plugins="sticks.js"></peach-garden><peach-garden game="duel" plugins="raw.js"></peach-garden>`;
  served = await serveFiles(
    (path) => ({ '/sticks.js': pack, '/raw.js': "import 'peachgarden/cards';" })[path] ?? markup,
  );
  await page.goto(served.url);
  await button(page, 'Take two').click();
  await expect(page.getByText('2 left')).toBeVisible();
  await button(page, 'Take two').click();
  await expect(page.locator('.result p')).toHaveText('Bo wins');
  await expect(page.locator('[part=error]')).toContainText('raw.js is not built for a page');

  const fetched: string[] = [];
  context.on('request', (request) => fetched.push(request.url()));
  await page.goto(`${site}?plugins=${served.url}sticks.js#/play?game=sticks&plugins=${served.url}sticks.js`);
  await expect(page.getByRole('alert')).toContainText('Unknown game "sticks"');
  expect(fetched.filter((url) => !url.startsWith(site))).toEqual([]);
});

test('the set-up takes a deck from a spreadsheet, or says which row is wrong', async ({ page }) => {
  await page.goto('#/set-up?game=duel');
  const file = page.locator('input[type=file]');
  await file.setInputFiles(write('wrong.csv', 'card,suit,rank\nkill,spade,7\nkill,acorn,7\n'));
  await expect(page.getByRole('alert')).toContainText(/3.*acorn/);
  await file.setInputFiles(
    write('deck.csv', Buffer.from('\uFEFFMy deck\r\nRank;Card;Suit;Count\r\nQ; 桃 ;♥;30\r\n', 'utf16le')),
  );
  await expect(page.getByText('Your deck: 30 cards')).toBeVisible();
  await button(page, 'Start').click();
  await expect(page.locator('pg-hand').getByRole('button', { name: 'Peach ♥Q' })).toHaveCount(6);
});
