// Chromium stands in for Safari 16.4, with all that MDN's data says the latter lacks taken away.
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import type { Locator, Page } from '@playwright/test';
import { expect, serveFiles, test } from './fixtures.js';
import { EDGE, button, focusHeld, open, playTable, settled } from './playing.js';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;
const BUILT = new URL('../dist/', import.meta.url);
const read = (name: string): string => readFileSync(new URL(name, BUILT), 'utf8');

function lacks(feature: Identifier | undefined): boolean {
  const statements = [feature?.__compat?.support.safari ?? []].flat().filter((each) => !each.flags && !each.prefix);
  const since = (version: string | false): number => (version ? Number(version.replace('≤', '')) : NaN);
  return Boolean(feature?.__compat) && !statements.some(({ version_added }) => since(version_added) <= 16.4);
}

const children = (parent: Identifier | undefined): [string, Identifier][] =>
  Object.entries(parent ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];

const missing = [data.api, data.javascript.builtins]
  .flatMap(children)
  .flatMap(([name, owner]) =>
    lacks(owner)
      ? [[name]]
      : children(owner).flatMap(([member, feature]) =>
          lacks(feature) ? [[name, member.replace(/_static$/, '')]] : [],
        ),
  );

function takeAway(features: string[][]): void {
  const scope = globalThis as unknown as Record<string, { prototype?: object } | undefined>;
  for (const [name = '', member] of features) {
    const owners = member ? [scope[name], scope[name]?.prototype, name === 'Window' && scope] : [scope];
    for (const owner of owners) if (owner) Reflect.deleteProperty(owner, member ?? name);
  }
}

/** Serves the built site. For an old browser, `light-dark()` becomes a function that Chromium does not know either. */
function serve(old: boolean) {
  const embed =
    '<script type="module" src="peach-garden.js"></script><peach-garden game="duel" seed="3"></peach-garden>';
  return serveFiles((path) => {
    const text = path === '/embed.html' ? embed : read(path.slice(1));
    const prelude = path.endsWith('.js') ? `(${String(takeAway)})(${JSON.stringify(missing)});` : '';
    return old
      ? (/(site|garden|worker)\.js$/.test(path) ? prelude : '') + text.replaceAll('light-dark(', 'unknown(')
      : text;
  });
}

/** A colour as the pixel that it paints, since a mixed one is written in another way. */
function paint(element: Locator, property: 'color' | 'backgroundColor'): Promise<string> {
  return element.evaluate((styled, name) => {
    const canvas = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    canvas.fillStyle = getComputedStyle(styled)[name];
    canvas.fillRect(0, 0, 1, 1);
    return canvas.getImageData(0, 0, 1, 1).data.join();
  }, property);
}

async function expectTheme(page: Page, theme: 'light' | 'dark'): Promise<void> {
  const ink = { light: '35,29,23,255', dark: '239,230,210,255' }[theme];
  await expect.poll(() => paint(page.locator('pg-log'), 'color')).toBe(ink);
}

/** The tip of a card in the hand stands over that card, just clear of the prompt. */
async function expectTip(page: Page, card: Locator): Promise<void> {
  await card.hover(EDGE);
  await expect(page.locator('.tip')).toBeInViewport({ ratio: 1 });
  const box = async (part: Locator) => (await part.boundingBox())!;
  const [tip, prompt, own] = [await box(page.locator('.tip')), await box(page.locator('.prompt')), await box(card)];
  expect(Math.abs(tip.x + tip.width / 2 - own.x - own.width / 2)).toBeLessThan(2);
  expect(prompt.y - tip.y - tip.height).toBeGreaterThan(0);
  expect(prompt.y - tip.y - tip.height).toBeLessThan(30);
}

test('the built styles use no property, keyword, function, selector or rule that Safari 16.4 lacks', () => {
  const files = readdirSync(BUILT).filter((name) => /\.(js|css)$/.test(name) && !/^sw\.|worker/.test(name));
  const sheets = files.flatMap(
    (name) => read(name).match(name.endsWith('.css') ? /.+/gs : /`[^`]*\{[\w-]+:[^`]*\}`/g) ?? [],
  );
  const styles = sheets.join('\n');
  expect(styles).toContain('container-type:');
  const found = new Set<string>();
  for (const [, name = '', value = ''] of styles.matchAll(/[{;]([a-z][a-z-]+):([^;{}]+)(?=[;}])/g)) {
    const property = data.css.properties?.[name];
    if (lacks(property) && !styles.includes(`-webkit-${name}:`)) found.add(name);
    for (const word of value.split(/[ ,]/))
      if (lacks(property?.[word]) || word === 'safe') found.add(`${name}: ${word}`);
  }
  const { types, selectors, 'at-rules': rules } = data.css;
  const uses = (group: Identifier | undefined, pattern: (name: string) => string): void => {
    for (const [name, feature] of children(group))
      if (lacks(feature) && new RegExp(pattern(name)).test(styles)) found.add(name);
  };
  for (const group of [types, types?.color, types?.image, types?.['easing-function']])
    uses(group, (name) => `(?<![\\w.-]|--pg-new,|not \\(color:)${name.replace('-function', '')}\\(`);
  uses(selectors, (name) => `:${name}(?![\\w-])[^;{}]*\\{`);
  uses(rules, (name) => `@${name}\\b`);
  // These only make scroll bars slimmer.
  expect([...found].filter((name) => !name.startsWith('scrollbar-'))).toEqual([]);
});

test('without them, and without the newer scripting, the site looks and plays the same', async ({ page }) => {
  const host = await serve(true);
  await page.addInitScript(takeAway, missing);
  await page.goto(host.url);
  expect(
    await page.evaluate(() => ['canParse' in URL, 'checkVisibility' in document.body, 'popover' in document.body]),
  ).toEqual([false, false, false]);
  await page.locator('[data-game=identity]').getByRole('link', { name: 'Set up' }).click();
  await button(page, 'Start').click();
  await settled(page);
  await page.goto(`${host.url}#/cards`);
  await expect(page.locator('pg-reference li').first()).toBeVisible();

  await open(page, 'game=duel&opponents=human,eager&seed=3&set.hp=1', host.url);
  await expectTheme(page, 'light');
  await button(page, 'Dark theme').click();
  await expectTheme(page, 'dark');
  expect(await paint(page.locator('html'), 'backgroundColor')).toBe('21,23,28,255');
  await expectTip(page, page.locator('pg-hand pg-card').first());
  await button(page, 'Hint').click();
  await expect(page.locator('.advice li').first()).toBeVisible();
  await playTable(page);
  await focusHeld(page);
  await button(page, 'Watch replay').click();
  await expect(page.locator('.plot')).toBeVisible();
  host.stop();
});

for (const old of [true, false]) {
  test(`an embedded game follows its page’s colour scheme ${old ? 'without' : 'with'} light-dark()`, async ({
    page,
  }) => {
    const host = await serve(old);
    await page.goto(`${host.url}embed.html`);
    await expectTheme(page, 'light');
    await page.evaluate(() => (document.body.style.colorScheme = 'light dark'));
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectTheme(page, 'dark');
    await page.locator('peach-garden').evaluate((game) => game.setAttribute('theme', 'light'));
    await expectTheme(page, 'light');
    host.stop();
  });
}
