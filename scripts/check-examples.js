// Uses the examples as an author would: outside the checkout, with nothing but the tarball installed.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { findChromium } from '../apps/web/e2e/chromium.js';
import { whileServing } from './run-page.js';
import { root, sh } from './shell.js';

/** Uses the tutorial's card in the page. Without a browser it says so, which in CI is a failure. */
async function playAmbush(folder) {
  const executablePath = findChromium();
  assert(executablePath || !process.env.CI, 'Chromium was not found.');
  if (!executablePath) return console.log('SKIPPED playing an example: Chromium was not found.');
  const { chromium } = createRequire(join(root, 'apps/web/package.json'))('@playwright/test');
  await whileServing('peachgarden web --plugin tutorial/ambush.ts --port 0', folder, async (address) => {
    const browser = await chromium.launch({ executablePath });
    try {
      const page = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce' });
      page.setDefaultTimeout(120_000);
      await page.goto(new URL('#/play?game=duel&opponents=human,eager&seed=3&give=ambush', address).href);
      const card = page.locator('pg-hand').getByRole('button', { name: /Ambush/ });
      await card.first().click({ position: { x: 20, y: 30 } });
      await page.getByRole('button', { name: 'Confirm', exact: true }).click();
      await page.locator('pg-log li', { hasText: /East uses Ambush \S+ on West/ }).waitFor({ state: 'attached' });
    } finally {
      await browser.close();
    }
  });
}

/** Type-checks, checks and plays the examples in a folder where the package is installed. */
export async function checkExamples(folder) {
  for (const name of ['tutorial', 'inventions'])
    cpSync(join(root, 'examples', name), join(folder, name), { recursive: true });
  sh('peachgarden new pack red-cliffs && peachgarden new card trap', folder);
  // With the settings that `new` wrote, so this is what an author's editor sees.
  sh(`node "${join(root, 'node_modules/typescript/bin/tsc')}" -p tsconfig.json`, folder);
  const { plugins, tests } = JSON.parse(sh('peachgarden check tutorial inventions --json', folder));
  assert(plugins.length === 10 && tests >= 10, `Only ${plugins.length} plugins and ${tests} tests were checked.`);

  sh('npm pack ./red-cliffs && npm install --no-audit --no-fund --prefer-offline ./red-cliffs-0.1.0.tgz', folder);
  sh('rm -r red-cliffs', folder);
  assert.match(sh('peachgarden deck duel --plugin red-cliffs', folder), /red-cliffs-ambush/);

  sh('peachgarden web --plugin inventions --out site', folder);
  assert.match(readFileSync(join(folder, 'site/plugins/inventions.js'), 'utf8'), /data:image\/svg\+xml/);
  await playAmbush(folder);
}
