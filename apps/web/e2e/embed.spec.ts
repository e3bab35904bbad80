import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import type * as Web from '../src/index.js';
import { expect, serveFiles, test } from './fixtures.js';
import type { Served } from './fixtures.js';
import { button, cell, log, playTable } from './playing.js';

let host: Served | undefined;
test.afterEach(() => host?.stop());

/** A plain page on a second port, with one script tag. */
async function embed(page: Page, site: string, body: string): Promise<void> {
  const markup = `<!doctype html><html lang="en"><script type="module" src="${site}peach-garden.js"></script>${body}`;
  host = await serveFiles(() => markup);
  await page.goto(host.url);
}

test('one script tag from another origin puts a working game on a plain page', async ({ page, site }) => {
  await embed(
    page,
    site,
    '<peach-garden game="duel" opponents="human,minimax" options="hp=1" seed="3" speed="instant"></peach-garden>',
  );
  const ended = page.evaluate(
    () => new Promise((resolve) => document.addEventListener('pg-end', ({ detail }) => resolve(detail.score.wins))),
  );
  await playTable(page);
  expect([
    [1, 0],
    [0, 1],
  ]).toContainEqual(await ended);
  await button(page, 'Watch replay').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Quit').click();
  await button(page, 'End the series').click();
  await expect(page.locator('pg-scoreboard dd')).toHaveText(['0', '0', '0']);
});

test('from a file on disk, it fills any parent, keeps its own type, and plays on if pg-quit is prevented', async ({
  page,
  site,
}, info) => {
  const tag = '<peach-garden game="tic-tac-toe"></peach-garden>';
  const parents = {
    'display:flex': 1000,
    'display:grid;place-items:center': 1000,
    'display:grid;place-content:center': 1000,
    'display:flex;flex-direction:column;align-items:center': 1000,
  };
  const type = 'font:italic small-caps bold 30px serif;letter-spacing:4px;word-spacing:9px;text-transform:uppercase';
  writeFileSync(
    info.outputPath('page.html'),
    `<!doctype html><html lang="en"><script type="module" src="${site}peach-garden.js"></script>
    <body style="width:1000px;${type}">${Object.keys(parents)
      .map((style) => `<div style="${style}">${tag}</div>`)
      .join('')}
    <div style="display:flex;justify-content:center"><div>${tag}</div></div>
    <div style="display:grid;grid-template-columns:1fr 1fr"><div>${tag}</div></div>
    <div style="display:flex"><pg-board></pg-board></div>`,
  );
  await page.goto(pathToFileURL(info.outputPath('page.html')).href);
  await expect(page.locator('.frame')).toHaveCount(6);
  const widths = page
    .locator('.frame, div[style] > pg-board')
    .evaluateAll((all) => all.map(({ clientWidth }) => clientWidth));
  expect(await widths).toEqual([...Object.values(parents), 1000, 500, 1000]);
  const game = page.locator('peach-garden').first();
  const plain = {
    'font-style': 'normal',
    'font-weight': '400',
    'font-variant-caps': 'normal',
    'letter-spacing': 'normal',
    'word-spacing': '0px',
    'text-transform': 'none',
  };
  await cell(game, 'a1').click();
  for (const [name, value] of Object.entries(plain)) await expect(log(game)).toHaveCSS(name, value);

  await game.evaluate((element: HTMLElement) => element.addEventListener('pg-quit', (event) => event.preventDefault()));
  await button(game, 'Quit').click();
  await button(game, 'End the series').click();
  await cell(game, 'b2').click();
  await expect(log(game)).toHaveText(['X plays a1.', 'O plays b2.']);
});

test('two on one page are independent, and a removed one stops its worker', async ({ page, site }) => {
  await embed(
    page,
    site,
    '<peach-garden id="a" game="tic-tac-toe"></peach-garden><peach-garden id="b" game="tic-tac-toe" lang="zh-CN"></peach-garden>',
  );
  const [first, second] = [page.locator('#a'), page.locator('#b')];
  await cell(first, 'a1').click();
  await second.locator('[part=cell]').nth(4).click();
  await expect(log(first)).toHaveText(['X plays a1.']);
  await expect(log(second)).toHaveText([/下在 b2/]);
  expect(page.workers()).toHaveLength(2);
  await second.evaluate((element) => element.remove());
  await expect.poll(() => page.workers().length).toBe(1);
  await cell(first, 'b1').click();
  await expect(log(first)).toHaveCount(2);
});

test('a wrong attribute shows a clear message in place, until it is put right', async ({ page, site }) => {
  await embed(page, site, '<peach-garden></peach-garden>');
  const game = page.locator('peach-garden');
  await expect(page.getByRole('alert')).toHaveText('Name a game in the "game" attribute.');
  await game.evaluate((element) => element.setAttribute('game', 'duel'));
  const mistakes = [
    ['opponents', 'human,minmax', 'Did you mean "minimax"?'],
    ['opponents', 'human,easy,easy', 'duel has 2 seats here, but 3 opponents were named.'],
    ['options', 'hp=3 rescue=perhaps', 'rescue must be true or false'],
    ['options', 'hp', '"hp" is not a setting'],
    ['seed', 'abc', 'The seed must be a whole number'],
    ['starter', 'winner', 'Unknown value "winner"'],
    ['speed', 'warp', 'must be one of: slow, normal, fast, instant'],
    ['give', 'peech', 'Did you mean "peach"?'],
  ] as const;
  for (const [name, value, message] of mistakes) {
    await game.evaluate((element, [attribute, text]) => element.setAttribute(attribute, text), [name, value] as const);
    await expect(page.getByRole('alert')).toContainText(message);
    await game.evaluate((element, attribute) => element.removeAttribute(attribute), name);
  }
  await expect(page.locator('pg-hand')).toBeVisible();
});

test('the parts work on their own, with properties, events, custom properties and parts', async ({ page, site }) => {
  const style = '<style>pg-card { --pg-card-width: 150px } pg-board::part(cell) { opacity: 0.5 }</style>';
  await embed(
    page,
    site,
    `${style}<pg-card card='{"id":"peach","suit":"heart","rank":12}'></pg-card><pg-hand></pg-hand><pg-board></pg-board><pg-log></pg-log><pg-scoreboard></pg-scoreboard>`,
  );
  const heard = await page.evaluateHandle(async (script) => {
    const { loadContent } = (await import(script)) as typeof Web;
    const content = await loadContent();
    const set = <Tag extends keyof HTMLElementTagNameMap>(
      tag: Tag,
      values: Partial<HTMLElementTagNameMap[Tag]>,
    ): unknown => Object.assign(document.querySelector(tag) ?? {}, { content }, values);
    set('pg-card', {});
    set('pg-hand', { cards: [{ id: 'kill', suit: 'spade', rank: 7, name: 'kill♠7', state: 'usable' }], unknown: 2 });
    set('pg-log', { events: [{ key: 'match.drawn' }] });
    set('pg-scoreboard', { score: { seats: ['Ann', 'Bo'], wins: [2, 1], draws: 0 } });
    const cells = [
      { name: 'a1', owner: 0 },
      { name: 'b1', action: 'b1' },
    ];
    set('pg-board', {
      view: {
        shape: 'grid',
        pieces: 'marks',
        seats: [{ name: 'Ann', symbol: '★' }],
        columns: ['a', 'b'],
        rows: ['1'],
        cells,
      },
    });
    const events: unknown[] = [];
    document.addEventListener('pg-pick', ({ detail }) => events.push(detail.action));
    document.addEventListener('pg-card', ({ detail }) => events.push(detail.card.name));
    return events;
  }, `${site}peach-garden.js`);
  await cell(page, 'b1').click();
  await button(page, 'Kill ♠7').click();
  expect(await heard.jsonValue()).toEqual(['b1', 'kill♠7']);
  await expect(button(page, 'Peach ♥Q')).toHaveCSS('width', '150px');
  await expect(cell(page, 'a1')).toHaveCSS('opacity', '0.5');
  await expect(log(page)).toHaveText(['The game is a draw.']);
  await expect(page.locator('dt')).toHaveText(['Ann wins', 'Bo wins', 'Ties']);
});
