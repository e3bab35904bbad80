import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';
import { constantBindings } from './build/constants.ts';
import { portableRuntime } from './build/portable-runtime.ts';
import { shipSources } from './build/sources.ts';
import { asciiAtStart, codeSplitting } from './build/start-up.ts';

// One build for the command, its threads and every subpath, so that they all share one copy of the engine.
// Each file lands directly in dist/, so `new URL('./NAME.js', import.meta.url)` finds an entry from anywhere.
export default defineConfig({
  entry: [
    { cli: 'src/cli.ts' },
    { 'job-thread': 'src/jobs/thread.ts' },
    { 'table-thread': 'src/commands/serve/thread.ts' },
    { 'pack-thread': 'src/commands/web/pack-thread.ts' },
    // The elements for a server that renders or tests pages. Browsers get the site's own build of them.
    { web: '../web/src/index.ts' },
    { 'resolve-hook': 'src/plugins/resolve-hook.ts' },
    { 'watchdog-thread': 'src/plugins/watchdog-thread.ts' },
    { 'check-thread': 'src/commands/check/thread.ts' },
    { '*': ['src/exports/*.ts', '!**/*.test.ts'] },
  ],
  copy: { from: '../web/dist/*', to: 'dist/site' },
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  dts: false,
  // Colyseus tries to load this for its metrics, and goes on without it.
  deps: { onlyBundle: false, neverBundle: ['@pm2/io'] },
  plugins: [
    shipSources,
    asciiAtStart,
    portableRuntime,
    constantBindings,
    license({ thirdParty: { multipleVersions: true, output: 'dist/THIRD-PARTY-NOTICES.txt' } }),
  ],
  inputOptions: { preserveEntrySignatures: 'allow-extension' },
  outputOptions: { codeSplitting, comments: { jsdoc: false } },
  logLevel: 'warn',
});
