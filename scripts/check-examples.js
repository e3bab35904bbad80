// Uses plugins as an author would: outside the checkout, with nothing but the tarball installed.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { findChromium } from '../apps/web/e2e/chromium.js';
import { whileServing } from './run-page.js';
import { root, sh, subfolder, tsc } from './shell.js';

/** Uses the tutorial's card in the page. Without a browser it says so, which in CI is a failure. */
async function playAmbush(folder) {
  const executablePath = findChromium();
  assert(executablePath || !process.env.CI, 'Chromium was not found.');
  if (!executablePath) return console.log('SKIPPED playing an example: Chromium was not found.');
  const { chromium } = createRequire(join(root, 'apps/web/package.json'))('@playwright/test');
  await whileServing('peachgarden web --plugin tutorial/ambush.ts', folder, async (address) => {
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

/** The command's own tests put today's examples through `check`, so the released ones need it only once they differ. */
function checkReleasedExamples(folder) {
  const { games, aborted } = JSON.parse(
    sh('peachgarden run identity --plugin tutorial --plugin inventions --games 20 --seed 1 --workers 1 --json', folder),
  );
  assert.deepEqual([games, aborted], [20, 0]);
  if (!sh('for file in tutorial/* inventions/*; do cmp $file today/$file 2>&1; done; true', folder)) return;
  const { plugins, tests } = JSON.parse(sh('peachgarden check tutorial inventions --json', folder));
  assert(plugins.length === 10 && tests >= 10, `Only ${plugins.length} plugins and ${tests} tests were checked.`);
}

/** The copies that the release's `new --from` wrote must load together, pass their tests, and play. */
function checkCopies(folder) {
  const tests = sh('find copies -name "*.test.ts"', folder).trim().split('\n');
  assert.equal(tests.length, 81);
  // Outside `check` a test runs as soon as it is imported, so a failing one stops the load.
  const imports = tests.map((path) => `import '${path.replace(/^copies/, '.').replace(/ts$/, 'js')}';`);
  writeFileSync(join(folder, 'copies/tests.ts'), imports.join('\n'));
  const run = 'run my-identity-game --plugin copies --opponents my-eager-opponent --games 20 --seed 1 --workers 1';
  const { games, aborted } = JSON.parse(sh(`peachgarden ${run} --json`, folder));
  assert.deepEqual([games, aborted], [20, 0]);
}

/** Type-checks, checks and plays the released plugins, and shares a new pack, below the package's `installed` folder. */
export async function checkExamples(installed) {
  const folder = subfolder(installed, 'plugins');
  sh(`tar -xzf "${join(root, 'scripts/released/plugins.tar.gz')}"`, folder);
  cpSync(join(installed, 'node_modules/peachgarden/examples'), join(folder, 'today'), { recursive: true });
  sh('peachgarden new pack red-cliffs && peachgarden new card trap', folder);
  // With the settings that `new` wrote, so this is what an author's editor sees.
  tsc('-p tsconfig.json', folder);
  checkReleasedExamples(folder);
  checkCopies(folder);

  sh('peachgarden web --plugin inventions --out site', folder);
  assert.match(readFileSync(join(folder, 'site/plugins/inventions.js'), 'utf8'), /data:image\/svg\+xml/);
  await playAmbush(folder);

  sh('npm pack ./plugins/red-cliffs', installed);
  sh('npm install --ignore-scripts --no-audit --no-fund --prefer-offline ./red-cliffs-0.1.0.tgz', installed);
  rmSync(folder, { recursive: true });
  assert.match(sh('peachgarden deck duel --plugin red-cliffs', installed), /red-cliffs-ambush/);
}
