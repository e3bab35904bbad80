import nodeModule from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Loader, isOurs } from '@peachgarden/authoring/source';
import { builtinPacks } from '@peachgarden/packs';
import { createJiti } from 'jiti';
import { claimInput } from '../frame/claims.js';
import { FOLDERS, attempt, disk } from './disk.js';
import { SUBPATHS, resolve } from './resolve-hook.js';

const api = new Map(Object.entries(SUBPATHS).map(([name, url]) => [name, () => import(url) as Promise<object>]));

let hooked = false;

/** Node imports JavaScript itself, and needs the hook. It costs a thread, so TypeScript alone does without. */
function hookNode(): void {
  if (hooked) return;
  hooked = true;
  const { registerHooks } = nodeModule as { registerHooks?: (hooks: object) => void };
  if (registerHooks) registerHooks({ resolve });
  else nodeModule.register(new URL('./resolve-hook.js', import.meta.url));
}

/** Loads plugins from the disk. Each file runs as a module of its own, once, and so may do all that one in Node can. */
export function nodeLoader(named = claimInput): Loader {
  const bound: Record<string, object | undefined> = {};
  const prepared = new Set<string>();
  const jiti = createJiti(import.meta.url, {
    virtualModules: bound,
    alias: Object.fromEntries(Object.entries(SUBPATHS).map(([name, url]) => [name, fileURLToPath(url)])),
    interopDefault: false,
    // Its cache is a copy of the source in the shared temporary folder, which others could read or change.
    fsCache: false,
  });
  return new Loader({
    files: disk,
    folders: FOLDERS,
    api,
    builtins: builtinPacks,
    named,
    url: (path) => pathToFileURL(path).href,
    trace: (stack) => stack.replace(/file:\S+/g, (url) => attempt(() => fileURLToPath(url)) ?? url),
    async run(entry, sources) {
      for (const source of [...sources.values()].filter(({ path }) => !prepared.has(path))) {
        prepared.add(source.path);
        if (!source.path.endsWith('ts')) hookNode();
        for (const { specifier } of source.imports) {
          if (api.has(specifier)) bound[specifier] = await api.get(specifier)?.();
          else if (!isOurs(specifier) && !/^(\.|node:)/.test(specifier)) hookNode();
        }
      }
      return jiti.import(entry);
    },
  });
}
