// One configuration for every package. Run in a package's folder, it finds the tests of that folder alone.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const include = ['**/{src,build}/**/*.test.ts'];
const exclude = ['**/{node_modules,dist}/**'];

// A module cannot be replaced once another file's tests have loaded it.
const mocking = globSync(include, { ignore: exclude }).filter((file) =>
  /\bvi\.mock\(/.test(readFileSync(file, 'utf8')),
);

export default defineConfig({
  resolve: {
    // The benchmark imports the package by its public name.
    alias: [
      { find: /^peachgarden$/, replacement: here('apps/cli/src/exports/index.ts') },
      { find: /^peachgarden\/(\w+)$/, replacement: here('apps/cli/src/exports/$1.ts') },
    ],
  },
  test: {
    root: process.cwd(),
    // The default leaves a core idle.
    maxWorkers: '100%',
    // Generous, so that a busy machine cannot fail a test. Nothing here measures time.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    // Test files share a process, so that the rules are loaded and compiled to machine code once. Each leaves it clean.
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    setupFiles: [here('vitest.setup.ts')],
    projects: [
      { extends: true, test: { name: 'shared', include, exclude: [...exclude, ...mocking], isolate: false } },
      ...(mocking.length ? [{ extends: true as const, test: { name: 'isolated', include: mocking } }] : []),
    ],
  },
});
