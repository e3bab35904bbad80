import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { build } from 'vite';
import type { Plugin, Rolldown } from 'vite';
import type { Library } from '../src/workshop/inside/language.js';
import { TARGET } from './styles.js';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const TYPESCRIPT = dirname(createRequire(import.meta.url).resolve('typescript'));
/** The packages whose types a plugin can meet. */
const PACKAGES = ['engine', 'kingdoms', 'cards', 'boards', 'ai', 'packs'];
/** The modules that a draft may import, for the language service. */
const SUBPATHS = {
  '': "export * from '@peachgarden/engine/public'; export { builtinPacks, createRegistry } from '@peachgarden/packs';",
  '/engine': "export * from '@peachgarden/engine/public';",
  '/cards': "export * from '@peachgarden/cards';",
  '/boards': "export * from '@peachgarden/boards';",
  '/ai':
    "export * from '@peachgarden/ai'; export * from '@peachgarden/ai/coach'; export { train } from '@peachgarden/ai/training';",
  '/testing': `export { expect, test } from '../packages/authoring/src/testing/index.js'; export { checkGame } from '@peachgarden/engine/testing';
    export { scenario, type Scenario, type ScenarioSetup } from '@peachgarden/cards/testing';`,
};

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8').replaceAll('\r\n', '\n');

/** The TypeScript files in some folders of the repository, by their paths. */
function sourcesIn(folders: readonly string[], leftOut: RegExp): Record<string, string> {
  const paths = folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((path) =>
      posix.join(folder, path.replaceAll('\\', '/')),
    ),
  );
  const kept = paths.filter((path) => path.endsWith('.ts') && !leftOut.test(path)).sort();
  return Object.fromEntries(kept.map((path) => [path, read(ROOT, path)]));
}

/** One of TypeScript's own declaration files, and those that it refers to. */
function addLib(files: Record<string, string>, name: string): void {
  const text = (files[`lib.${name}.d.ts`] ??= read(TYPESCRIPT, `lib.${name}.d.ts`));
  for (const [, other = ''] of text.matchAll(/<reference lib="(.+?)"/g)) addLib(files, other);
}

/** The service reads our sources themselves, which spares the build the seconds that declarations take. */
function library(): Library {
  const folders = [...PACKAGES.map((name) => `packages/${name}/src`), 'packages/authoring/src/testing'];
  const files = sourcesIn(folders, /\.(test|fixture)\.ts$/);
  const paths: Library['paths'] = {};
  for (const name of PACKAGES) {
    const { exports } = JSON.parse(read(ROOT, 'packages', name, 'package.json')) as { exports: Record<string, string> };
    for (const [subpath, file] of Object.entries(exports))
      paths[posix.join('@peachgarden', name, subpath)] = [posix.join('/packages', name, file)];
  }
  for (const [subpath, text] of Object.entries(SUBPATHS)) {
    const file = `api/${subpath.slice(1) || 'index'}.ts`;
    files[file] = text;
    paths[`peachgarden${subpath}`] = [`/${file}`];
  }
  addLib(files, 'es2023');
  const chinese = JSON.parse(read(TYPESCRIPT, 'zh-cn/diagnosticMessages.generated.json')) as object;
  return { files, paths, chinese };
}

/** One script with no imports, since the sandbox can fetch nothing. */
async function script(name: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { alias: { tsyringe: 'tsyringe/dist/esm2015/index.js' } },
    define: { 'process.env': '{}' },
    build: {
      target: TARGET,
      write: false,
      minify: false,
      lib: { formats: ['iife'], name: 'inside', entry: join(ROOT, 'apps/web/src/workshop/inside', name) },
      rolldownOptions: { checks: { pluginTimings: false, ineffectiveDynamicImport: false }, output: { minify: true } },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** Writes what the workshop runs in its sandbox. It is stored compressed, so it is small on any host and on the disk. */
export function workshopFiles(): Plugin {
  const contents: Record<string, () => string | Promise<string>> = {
    rules: () => script('main.ts'),
    language: async () =>
      `${read(TYPESCRIPT, 'typescript.js')}\n${await script('language-main.ts')}\ninside.start(ts, ${JSON.stringify(library())});`,
    originals: () =>
      JSON.stringify(
        sourcesIn(['examples/tutorial', 'packages/cards/src'], /^packages\/.*(\.test\.ts$|\/(testing|lessons)\/)/),
      ),
  };
  return {
    name: 'workshop-files',
    apply: 'build',
    async generateBundle() {
      const emit = async ([name, content]: [string, () => string | Promise<string>]): Promise<unknown> =>
        this.emitFile({
          type: 'asset',
          fileName: `workshop-${name}.bin`,
          source: await promisify(gzip)(await content()),
        });
      await Promise.all(Object.entries(contents).map(emit));
    },
  };
}
