// One configuration for every package. Run in a package's folder, it finds the tests of that folder alone.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import type { TestSpecification } from 'vitest/node';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const include = ['**/{src,build}/**/*.test.ts'];
const exclude = ['**/{node_modules,dist}/**'];

// A module cannot be replaced once another file's tests have loaded it.
const mocking = globSync(include, { ignore: exclude }).filter((file) =>
  /\bvi\.mock\(/.test(readFileSync(file, 'utf8')),
);

/** The tests that start processes take longest, and would leave cores idle if they came last. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (/\/apps\/(server|cli)\//.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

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
    // More than the cores, since the tests of servers and queues mostly wait.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowestFirst },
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
