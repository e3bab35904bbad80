import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { InputError } from '@peachgarden/engine';
import type { BuildFailure, PluginBuild, build } from 'esbuild';
import { dirname, extname, resolve } from 'pathe';
import { LoadError } from '../load/load-error.js';
import { loadMessages } from '../load/messages.js';
import type { Files } from '../source/files.js';
import { isOurs, moduleAt } from '../source/find.js';

/** `build` from esbuild. */
export type Build = typeof build;

/** Modules joined into one function. */
export interface Compiled {
  /** An async function of `load`, which gives modules of this package. It gives a list of ways to import each entry. */
  readonly code: string;
  /** It has no source in it, and names files from the folder that was given. */
  readonly map: EncodedSourceMap;
  /** Every file that went into it. */
  readonly paths: readonly string[];
}

/**
 * Compiles modules, with all that they import, for a page. Only `provided` are left to the page.
 * Throws `InputError` for any other import that cannot be followed.
 */
export async function compile(
  { build, files, provided }: { readonly build: Build; readonly files: Files; readonly provided: readonly string[] },
  entries: readonly string[],
  folder: string,
): Promise<Compiled> {
  const [paths, hosted] = [new Set<string>(), new Set<string>()];
  let refusal: InputError | undefined;
  const setup = (bundler: PluginBuild): void => {
    bundler.onResolve({ filter: /./ }, async ({ path: name, importer, kind, pluginData }) => {
      if (pluginData) return undefined;
      if (provided.includes(name)) return (hosted.add(name), { path: name, namespace: 'host' });
      const resolveDir = dirname(importer);
      // A library's own manifest may swap its files for a browser, which only esbuild knows of.
      const own = entries.includes(name) || (name.startsWith('.') && !importer.includes('node_modules'));
      const path =
        (own && moduleAt(files, resolve(resolveDir, name))) ||
        (!isOurs(name) && (await bundler.resolve(name, { kind, importer, resolveDir, pluginData: true })).path);
      if (path && files.kind(path) === 'file') return (paths.add(path), { path });
      // A library may `require` a module of Node on a path that a page never takes.
      if (!kind.startsWith('require'))
        refusal ??= new InputError('load.not-in-page', { file: files.shown(importer), name }, loadMessages);
      return { external: true };
    });
    bundler.onLoad({ filter: /./ }, ({ path, namespace }) => {
      if (namespace === 'host') return { contents: `module.exports = $hosted.get(${JSON.stringify(path)});` };
      // For a computed import esbuild would take, and so publish, every file that fits.
      if (!paths.has(path)) return { contents: "throw new Error('A page cannot load a computed import.');" };
      const loader = extname(path) === '.json' ? 'json' : path.endsWith('ts') ? 'ts' : 'js';
      return { contents: new TextDecoder().decode(files.read(path)), loader };
    });
  };
  const { outputFiles } = await build({
    stdin: { contents: `$entries.push(${entries.map((path) => `() => import(${JSON.stringify(path)})`).join()});` },
    plugins: [{ name: 'files', setup }],
    absWorkingDir: folder,
    outfile: 'pack.js',
    write: false,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    legalComments: 'inline',
    // The real address would be published.
    define: { 'import.meta': '{ "url": "file:///" }' },
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: true } },
    sourcemap: 'external',
    sourcesContent: false,
    logLevel: 'silent',
  }).catch((error: Partial<BuildFailure>) => {
    const { location, text: reason = String(error.message) } = error.errors?.[0] ?? {};
    const where = location ? `${files.shown(resolve(folder, location.file))}:${location.line}` : files.shown(folder);
    throw refusal ?? new LoadError({ where }, { key: 'load.syntax', params: { reason } });
  });
  if (refusal) throw refusal;
  // The way from the plugin to a library may lead through the author's other folders.
  const [map, body] = outputFiles.map(({ text }) => text.replace(/(?<=\/\/ |")\.\.\/[^"\n]*(?=node_modules\/)/g, ''));
  const start = `const $hosted = new Map(), $entries = []; for (const name of ${JSON.stringify([...hosted])}) $hosted.set(name, await $load(name));`;
  const code = `async function ($load) { 'use strict'; ${start} ${body}return $entries;\n}`;
  return { code, map: JSON.parse(map ?? '') as EncodedSourceMap, paths: [...paths] };
}
