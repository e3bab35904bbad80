import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LoadError } from '@peachgarden/authoring/load';
import { readText } from '../frame/files.js';

const EXTENSIONS = ['.ts', '.js', '.mjs', '.mts', '.cjs'];
const TEST = /\.(test|spec)\.m?[jt]s$/;
const NOT_SOURCE = /\.(d|config)\.m?[jt]s$/;
const PACKAGE_NAME = /^(@[\w.-]+\/)?[\w][\w.-]*(\/.+)?$/;

/** What one `--plugin` names. */
export interface Target {
  /** What messages and records call it. */
  readonly name: string;
  readonly version?: string;
  /** The modules to import: one, unless it is a folder with no index. */
  readonly entries: readonly string[];
  /** Set if a folder or a package was named. */
  readonly folder?: string;
}

const MAX_MANIFEST_BYTES = 4 * 1024 * 1024;

interface Manifest {
  readonly name?: string;
  readonly version?: string;
  readonly main?: string;
  readonly exports?: unknown;
}

/** Whether a path names a module, going by its ending. */
export const isCode = (path: string): boolean => EXTENSIONS.some((extension) => path.endsWith(extension));

/** Whether a path names a module of tests. */
export const isTest = (path: string): boolean => TEST.test(path);

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** A folder and each one above it. */
export function foldersAbove(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersAbove(dirname(folder))];
}

/** A path as a person would type it from here. */
export function shownPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near.length < path.length ? near || '.' : path;
}

/** The files that a path may mean in an import, which may leave out its ending or give `.js` for `.ts`. */
export function spellingsOf(path: string): string[] {
  const endings = [...EXTENSIONS, ...EXTENSIONS.map((extension) => `/index${extension}`)];
  return [path, path.replace(/\.(m?)js$/, '.$1ts'), ...endings.map((ending) => path + ending)];
}

/** The file that a path means in an import. */
export function moduleAt(path: string): string | undefined {
  const found = spellingsOf(path).find(isFile);
  return found && realpathSync(found);
}

/** Every module under a folder, in order, leaving out installed packages and built sites. */
export function modulesIn(folder: string): string[] {
  const names = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return names.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    if (entry.isDirectory()) return existsSync(join(path, 'index.html')) ? [] : modulesIn(path);
    return isCode(path) && !NOT_SOURCE.test(path) && isFile(path) ? [realpathSync(path)] : [];
  });
}

/** The modules of a folder that has no index. A folder inside it that has one counts as that one module. */
function entriesIn(folder: string): string[] {
  const indexOver = (path: string): string | undefined =>
    dirname(path).length <= folder.length
      ? undefined
      : (indexOver(dirname(path)) ?? moduleAt(join(dirname(path), 'index')));
  const modules = modulesIn(folder).filter((path) => !isTest(path));
  return [...new Set(modules.map((path) => indexOver(path) ?? path))];
}

function manifestOf(folder: string): Manifest {
  const path = join(folder, 'package.json');
  try {
    return isFile(path) ? ((JSON.parse(readText(path, MAX_MANIFEST_BYTES)) as Manifest | null) ?? {}) : {};
  } catch (error) {
    throw new LoadError(
      { where: shownPath(path) },
      { key: 'load.syntax', params: { reason: (error as Error).message } },
    );
  }
}

function exported(exports: unknown, subpath: string): string | undefined {
  if (typeof exports === 'string') return subpath === '.' ? exports : undefined;
  const entries = (exports ?? {}) as Record<string, unknown>;
  if (subpath in entries) return exported(entries[subpath], '.');
  const condition = ['node', 'import', 'default'].find((name) => name in entries);
  return condition && exported(entries[condition], subpath);
}

function folderTarget(folder: string, subpath = '.'): Target {
  const manifest = manifestOf(folder);
  const main = exported(manifest.exports, subpath) ?? (subpath === '.' ? manifest.main : subpath);
  const entry = moduleAt(join(folder, main ?? 'index')) ?? moduleAt(join(folder, 'index'));
  const entries = entry ? [entry] : entriesIn(folder);
  return { name: manifest.name ?? basename(folder), version: manifest.version, entries, folder };
}

/** Looks where Node would from the current folder, and then beside this package, for one installed globally. */
function packageTarget(spec: string): Target | undefined {
  if (!PACKAGE_NAME.test(spec)) return undefined;
  const parts = spec.split('/');
  const name = parts.splice(0, spec.startsWith('@') ? 2 : 1).join('/');
  const installed = [process.cwd(), dirname(fileURLToPath(import.meta.url))]
    .flatMap(foldersAbove)
    .map((folder) => join(folder, 'node_modules', name))
    .find((folder) => isFile(join(folder, 'package.json')));
  return installed === undefined ? undefined : folderTarget(realpathSync(installed), ['.', ...parts].join('/'));
}

/** Finds a file, a folder or an installed package. Throws `LoadError` if there is none. */
export function findTarget(spec: string): Target {
  const path = resolve(spec);
  if (spec && existsSync(path) && statSync(path).isDirectory()) return folderTarget(realpathSync(path));
  const file = spec ? moduleAt(path) : undefined;
  if (file && !isCode(file)) throw new LoadError({ where: spec }, { key: 'load.not-code' });
  const target = file ? { name: basename(file), entries: [file] } : packageTarget(spec);
  if (!target) throw new LoadError({ where: spec }, { key: 'load.not-found' });
  return target;
}
