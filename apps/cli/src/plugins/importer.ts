import nodeModule from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LoadError, threw } from '@peachgarden/authoring/load';
import { createJiti } from 'jiti';
import { claimInput } from '../frame/claims.js';
import { foldersAbove, shownPath, spellingsOf } from './find.js';
import { checkYields } from './forgotten-yield.js';
import { thrownAt } from './locate.js';
import { resolve } from './resolve-hook.js';
import { checkExported, checkImports } from './source-checks.js';
import { readSources } from './source.js';
import type { Source } from './source.js';
import { SUBPATHS, importSubpath, isOurs } from './subpaths.js';

let hooked = false;

/** Node imports JavaScript itself, and needs the hook. It costs a thread, so TypeScript alone does without. */
function hookNode(): void {
  if (hooked) return;
  hooked = true;
  const { registerHooks } = nodeModule as { registerHooks?: (hooks: object) => void };
  if (registerHooks) registerHooks({ resolve });
  else nodeModule.register(new URL('./resolve-hook.js', import.meta.url));
}

/** Imports authors' modules, each once, after reading their source for the mistakes that show there. */
export class Importer {
  /** Every file of theirs that has been read, by its path. */
  readonly sources = new Map<string, Source>();
  /** Where a file that they name was looked for, and not found. */
  readonly missing = new Set<string>();
  readonly #bound: Record<string, object> = {};
  readonly #jiti = createJiti(import.meta.url, {
    virtualModules: this.#bound,
    alias: Object.fromEntries(Object.entries(SUBPATHS).map(([name, url]) => [name, fileURLToPath(url)])),
    interopDefault: false,
    // Its cache is a copy of the source in the shared temporary folder, which others could read or change.
    fsCache: false,
  });

  /** Gives a module's exports. Throws `LoadError`, with the file and line where they are known. */
  async import(path: string): Promise<unknown> {
    const known = this.sources.size;
    for (const source of [...readSources([path], this.sources).values()].slice(known)) {
      for (const { specifier, path } of source.imports) {
        if (path) claimInput(path);
        else if (specifier.startsWith('.')) this.#lookedFor(specifier, source);
      }
      await checkImports(source);
      checkYields(source, this.sources);
      checkExported(source);
      const specifiers = source.imports.map(({ specifier }) => specifier);
      for (const name of specifiers) if (Object.hasOwn(SUBPATHS, name)) this.#bound[name] = await importSubpath(name);
      if (!source.path.endsWith('ts') || specifiers.some((name) => !isOurs(name) && !/^(\.|node:)/.test(name)))
        hookNode();
    }
    try {
      return await this.#jiti.import(path);
    } catch (error) {
      throw this.#explain(error, path);
    }
  }

  #lookedFor(name: string, { path }: Source): void {
    const places = name.startsWith('.')
      ? [join(dirname(path), name)]
      : foldersAbove(dirname(path)).map((folder) => join(folder, 'node_modules', name));
    for (const file of places.flatMap(spellingsOf)) this.missing.add(file);
  }

  #explain(error: unknown, path: string): LoadError {
    const name = /^Cannot find (?:module|package) '([^']+)'/.exec(error instanceof Error ? error.message : '')?.[1];
    if (name) for (const source of this.sources.values()) this.#lookedFor(name, source);
    for (const source of this.sources.values()) {
      const missing = source.imports.find(({ specifier }) => specifier === name);
      if (missing && name) {
        return new LoadError({ where: source.where(missing.node) }, { key: 'load.no-import', params: { name } });
      }
    }
    return threw(thrownAt(error, this.sources) ?? shownPath(path), error);
  }
}
