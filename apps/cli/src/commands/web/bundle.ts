import { isBuiltin } from 'node:module';
import { basename, dirname, extname, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Card, Player } from '@peachgarden/engine';
import { createJiti } from 'jiti';
import { Failure } from '../../frame/errors.js';
import { readBytes, readText } from '../../frame/files.js';
import { moduleAt, shownPath } from '../../plugins/find.js';
import type { Loaded } from '../../plugins/load-plugins.js';
import { isOurs } from '../../plugins/subpaths.js';

/** How jiti writes an import, and how CommonJS does. */
const IMPORT = /\b(jitiImport|require)\(\s*["']([^"']+)["']\s*\)/g;
const NODE_ONLY = /^peachgarden\/(arena|testing|web)$/;
const PICTURE_TYPES: Readonly<Record<string, string>> = { jpg: 'jpeg', svg: 'svg+xml' };

const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

// Runs the modules of a pack in the page's worker. A name that is not among them is the host's to provide.
const RUNTIME = `
export default async function (load) {
  const host = {};
  for (const name of hosted) host[name] = await load(name);
  const started = [];
  const start = (index) => {
    if (started[index]) return started[index];
    const [imports, body] = modules[index];
    const module = (started[index] = { exports: {}, done: undefined });
    const require = (name) => {
      if (name in imports) return start(imports[name]).exports;
      if (name in host) return host[name];
      throw new Error('A page cannot load "' + name + '".');
    };
    const imported = async (name) => {
      // A module that is already running is part of a cycle, and waiting for it would never end.
      if (name in imports && !started[imports[name]]) await start(imports[name]).done;
      const exports = require(name);
      // As in Node, JSON and CommonJS are their own default export.
      return name in host || exports?.__esModule ? exports : { ...exports, default: exports };
    };
    module.done = body.call(module.exports, module.exports, require, module, imported);
    return module;
  };
  const exports = [];
  for (const part of entries) {
    for (const index of part) await start(index).done;
    exports.push(part.map((index) => started[index].exports));
  }
  return exports;
}
`;

/** Plugins as one module that a page can load. */
export interface Bundle {
  readonly code: string;
  /** Every file that went into it. */
  readonly files: readonly string[];
}

class Modules {
  readonly paths: string[] = [];
  readonly written: string[] = [];
  readonly hosted = new Set<string>();
  readonly #jiti = createJiti(import.meta.url, { fsCache: false, interopDefault: false, sourceMaps: false });

  /** Adds a file and all that it imports, and gives its index. */
  add(path: string): number {
    if (this.paths.includes(path)) return this.paths.indexOf(path);
    const index = this.paths.push(path) - 1;
    const code = this.#compile(path);
    const imports: Record<string, number> = {};
    for (const [, how, name = ''] of code.matchAll(IMPORT)) {
      const found = isOurs(name) || isBuiltin(name) ? undefined : this.#find(name, path);
      if (found) imports[name] = this.add(found);
      else if (isOurs(name) && !NODE_ONLY.test(name)) this.hosted.add(name);
      // A library may `require` a module of Node on a path that a page never takes.
      else if (how !== 'require') throw new Failure('web.error.import', { file: shownPath(path), name });
    }
    this.written[index] =
      `[${JSON.stringify(imports)}, async function (exports, require, module, jitiImport) {\n${code}\n}]`;
    return index;
  }

  #compile(path: string): string {
    const source = readText(path).replace(/^#!.*/, '');
    if (extname(path) === '.json') return `module.exports = JSON.parse(${JSON.stringify(source)});`;
    // The real path would be written into the code as `import.meta.url`, and then published.
    return this.#jiti.transform({ source, filename: `/${basename(path)}`, ts: path.endsWith('ts'), async: true });
  }

  #find(name: string, from: string): string | undefined {
    if (name.startsWith('.')) return moduleAt(resolve(dirname(from), name));
    const conditions = ['browser', 'import', 'default'];
    const url = this.#jiti.esmResolve(name, { parentURL: pathToFileURL(from), conditions, try: true });
    return url && fileURLToPath(url);
  }
}

/**
 * The comment from which a page tells the file and line of a fault. Compiling keeps each statement on its line. The
 * map is published, so it has no source in it, and names files from the plugin's own folder.
 */
function sourceMap({ paths, written }: Modules, firstLine: number, folder: string): string {
  let line = firstLine;
  const sections = written.map((text, index) => {
    const name = relative(folder, paths[index] ?? '')
      .replaceAll('\\', '/')
      .replace(/^.*(?=node_modules\/)/, '');
    const { length } = text.split(LINE_END);
    // One line opens the module and one closes it. In between, `AACA` is a step to the next line.
    const map = { version: 3, sources: [name], names: [], mappings: `;AAAA${';AACA'.repeat(length - 3)}` };
    const offset = { line, column: 0 };
    line += length;
    return { offset, map };
  });
  const json = JSON.stringify({ version: 3, sections });
  return `//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString('base64')}\n`;
}

/** Joins loaded plugins, their imports and their pictures into one module, which takes the engine's API from the page. */
export function bundle({ packs, targets }: Loaded): Bundle {
  const modules = new Modules();
  const entries = targets.map((target) => target.entries.map((path) => modules.add(path)));
  const files = [...modules.paths];
  const inline = (list: 'cards' | 'players'): Record<string, string> => {
    const plugins = packs.flatMap((pack) => (pack[list] ?? []) as readonly (Card | Player)[]);
    const pictures = plugins.flatMap(({ id, picture }) => {
      if (!picture?.startsWith('file:')) return [];
      const path = fileURLToPath(picture);
      const ending = extname(path).slice(1).toLowerCase();
      files.push(path);
      const bytes = Buffer.from(readBytes(path)).toString('base64');
      return [[id, `data:image/${PICTURE_TYPES[ending] ?? ending};base64,${bytes}`] as const];
    });
    return Object.fromEntries(pictures);
  };
  const lines = [
    'export const format = 1;',
    `export const parts = ${JSON.stringify(targets.map(({ name, version }) => ({ name, version })))};`,
    `export const pictures = ${JSON.stringify({ cards: inline('cards'), players: inline('players') })};`,
    `const hosted = ${JSON.stringify([...modules.hosted])};`,
    `const entries = ${JSON.stringify(entries)};`,
    'const modules = [',
  ];
  const head = lines.join('\n');
  const map = sourceMap(modules, head.split(LINE_END).length - 1, targets[0]?.folder ?? dirname(files[0] ?? ''));
  return { code: `${head}${modules.written.join(',\n')}];${RUNTIME}${map}`, files };
}
