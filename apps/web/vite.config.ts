import { defineConfig } from 'vitest/config';
import { lazyPacks } from './build/lazy-packs.js';
import { offline } from './build/offline.js';
import { tightTemplates } from './build/tight-templates.js';

// Two builds land in one flat folder. The worker for other people's packs is built apart, in the mode `plugins`,
// because it needs the whole API, and sharing chunks with it would keep all of that in every first game.
export default defineConfig(({ mode }) => {
  const whole = mode === 'plugins';
  const entry: Record<string, string> = whole
    ? { 'plugin-worker': 'src/worker/plugin-main.ts' }
    : { site: 'src/site/main.ts', 'peach-garden': 'src/index.ts', worker: 'src/worker/main.ts' };
  return {
    logLevel: 'warn',
    plugins: whole ? [] : [lazyPacks(), tightTemplates(), offline()],
    build: {
      target: 'es2022',
      emptyOutDir: !whole,
      reportCompressedSize: false,
      lib: { formats: ['es'], entry },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        checks: { pluginTimings: false, ineffectiveDynamicImport: !whole },
        output: {
          minify: true,
          codeSplitting: !whole,
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
        },
      },
    },
    test: { include: ['{src,build}/**/*.test.ts'], testTimeout: 240_000 },
  };
});
