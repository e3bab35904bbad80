import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import manifest from '../../../../package.json' with { type: 'json' };
import { BIN } from '../testing/run-cli.js';

const DIST = dirname(BIN);

/** A built file and all that it imports at once. */
function loadedWith(file: string): string[] {
  const found = new Set([`./${file}`]);
  for (const name of found) {
    const code = name.startsWith('./') ? readFileSync(join(DIST, name), 'utf8') : '';
    for (const [, imported = ''] of code.matchAll(/^import (?:.* from )?"(.+)";$/gm)) found.add(imported);
  }
  return [...found];
}

describe('the bundle', () => {
  it('has a subpath for every file of exports', () => {
    const names = readdirSync(new URL('.', import.meta.url)).flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? []);
    const subpaths = names.map((name) => (name === 'index' ? '.' : `./${name}`));
    expect(Object.keys(manifest.exports)).toEqual(expect.arrayContaining(subpaths));
  });

  it.each(['index', 'engine', 'cards', 'boards', 'ai'])(
    'lets a browser load %s: it imports nothing of Node',
    (name) => {
      const loaded = loadedWith(`${name}.js`);
      expect(loaded.length).toBeGreaterThan(1);
      expect(loaded.filter((file) => !file.startsWith('./'))).toEqual([]);
    },
  );

  it('starts the command without the libraries that only some commands need', () => {
    const loaded = loadedWith('cli.js');
    const code = loaded
      .flatMap((file) => (file.startsWith('./') ? readFileSync(join(DIST, file), 'utf8') : []))
      .join('');
    const bundled = [...code.matchAll(/^\/\/#region .*node_modules\/((?:@[\w-]+\/)?[\w.-]+)\//gm)].map(
      ([, name]) => name,
    );
    const light = ['commander', 'fastest-levenshtein', 'picocolors', 'reflect-metadata', 'tslib', 'tsyringe'];
    expect(bundled).toContain('commander');
    expect(bundled.filter((name = '') => !light.includes(name))).toEqual([]);
    expect(loaded.filter((file) => !/^(\.\/|node:)/.test(file))).toEqual([]);
  });
});
