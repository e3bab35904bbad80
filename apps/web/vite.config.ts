import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vite';
import { deferred } from './build/deferred.js';
import { lazyPacks } from './build/lazy-packs.js';
import { TARGET, pageStyles } from './build/styles.js';
import { tightTemplates } from './build/tight-templates.js';
import { workshopFiles } from './build/workshop.js';

/** The code of rooms. It is of no use offline, so its chunks are named apart and are not stored with the rest. */
const ROOM_CODE = /\/(elements|live\/src)\/room\/|\/site\/(friends|my-rooms)|\/room-table\./;

/** The code of the workshop, which is stored only for those who open it. */
const WORKSHOP_CODE = /\/src\/workshop\//;

/** Writes `sw.js`. The page registers it by itself, once the first game has had a head start. */
const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/site',
  filename: 'sw.js',
  injectRegister: false,
  manifest: false,
  injectManifest: {
    globPatterns: ['*'],
    globIgnores: ['room-*', '*.md'],
    maximumFileSizeToCacheInBytes: 4e6,
    rollupFormat: 'iife',
    target: TARGET,
  },
});

/** What every first game needs goes into a few files, since many small ones compress badly. The first to match wins. */
const CHUNKS = [
  {
    name: 'common',
    test: /birpc|live\/src\/seat\/|engine\/src\/text\/(message|translator)\.|web\/src\/(setup|save-id)\.|helpers\/esm\/decorate(Param)?\./,
  },
  { name: 'elements', test: /web\/src\/elements\/game\/game\.ts/ },
  { name: 'table', test: /web\/src\/worker\/(serve|packs)\.ts|virtual:manifest|ai\/src\/index\.ts/ },
  { name: 'rules', test: /cards\/src\/modes\/duel\/pack\.ts/ },
];

// Two builds land in one flat folder. The worker for other people's packs is built apart, in the mode `plugins`,
// because it needs the whole API, and sharing chunks with it would keep all of that in every first game.
export default defineConfig(({ command, mode }) => {
  const whole = mode === 'plugins';
  const entry: Record<string, string> = whole
    ? { 'plugin-worker': 'src/worker/plugin-main.ts' }
    : { site: 'src/site/main.ts', 'peach-garden': 'src/index.ts', worker: 'src/worker/main.ts' };
  return {
    logLevel: 'warn',
    plugins: whole ? [] : [lazyPacks(), deferred(), tightTemplates(), pageStyles(), workshopFiles(), offline],
    // Its `module` is ES5, which brings a library of helpers with it.
    resolve: { alias: command === 'build' ? { tsyringe: 'tsyringe/dist/esm2015/index.js' } : undefined },
    build: {
      target: TARGET,
      emptyOutDir: !whole,
      reportCompressedSize: false,
      license: !whole && { fileName: 'licenses.md' },
      lib: { formats: ['es'], entry },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        checks: { pluginTimings: false, ineffectiveDynamicImport: !whole },
        output: {
          minify: true,
          codeSplitting: !whole && { groups: CHUNKS },
          entryFileNames: '[name].js',
          chunkFileNames: ({ moduleIds }) =>
            `${moduleIds.some((id) => ROOM_CODE.test(id)) ? 'room' : moduleIds.some((id) => WORKSHOP_CODE.test(id)) ? 'workshop' : '[name]'}-[hash].js`,
        },
      },
    },
  };
});
