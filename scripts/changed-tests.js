// Chooses the tests nearest to a change. Nearly every test imports the rules, so following imports would choose them all.
import { execFileSync } from 'node:child_process';
import { dirname } from 'node:path';
import { globSync } from 'tinyglobby';
import { root } from './shell.js';

/** Files whose tests lie elsewhere too: the rules are tested through the cards, and the plugin docs by authoring. */
const ALSO = { 'packages/kingdoms/': 'packages/cards/', 'docs/plugin': 'packages/authoring/src/docs.' };

const git = (...words) => execFileSync('git', words, { cwd: root, encoding: 'utf8' }).split('\n').filter(Boolean);

/** The test of the same name, or else those of the nearest folder of its package that has any. */
function nearest(path, tests) {
  const own = tests.filter((test) => test === path.replace(/(\.test)?\.\w+$/, '.test.ts'));
  if (own.length || !/\/(src|build)\//.test(path) || path.endsWith('.test.ts')) return own;
  for (let folder = dirname(path); /\/(src|build)\b/.test(folder); folder = dirname(folder)) {
    const below = tests.filter((test) => test.startsWith(`${folder}/`));
    if (below.length) return below;
  }
  return [];
}

/** The test files for all that differs from where this branch left `base`, committed or not. */
export function changedTests(base = 'main') {
  const changed = [...git('diff', '--name-only', '--merge-base', base), ...git('ls-files', '-o', '--exclude-standard')];
  const find = (pattern) => globSync(pattern, { cwd: root, ignore: ['**/node_modules'] });
  const tests = find('{apps/*,packages/*,bench}/{src,build}/**/*.test.ts');
  const elsewhere = Object.entries(ALSO)
    .filter(([start]) => changed.some((path) => path.startsWith(start)))
    .flatMap(([, start]) => tests.filter((test) => test.startsWith(start)));
  return {
    unit: [...new Set([...changed.flatMap((path) => nearest(path, tests)), ...elsewhere])],
    browser: find('apps/web/e2e/*.spec.ts').filter((spec) => changed.includes(spec)),
  };
}
