import { basename, dirname, join, resolve } from 'pathe';
import { LoadError } from '../load/load-error.js';
import type { Files } from './files.js';

const EXTENSIONS = ['.ts', '.js', '.mjs', '.mts', '.cjs'];
const TEST = /\.(test|spec)\.m?[jt]s$/;
const NOT_SOURCE = /\.(d|config)\.m?[jt]s$/;
const PACKAGE_NAME = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.+)?$/;
const MAX_MANIFEST_BYTES = 4 * 1024 * 1024;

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

/** Whether an import names this package. */
export const isOurs = (specifier: string): boolean => specifier.split('/')[0] === 'peachgarden';

/** A folder and each one above it. */
export function foldersAbove(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersAbove(dirname(folder))];
}

/** The folder of a package, where Node would look for it from some folders. */
export function installed(files: Files, name: string, from: readonly string[]): string | undefined {
  const places = from.flatMap(foldersAbove).map((folder) => join(folder, 'node_modules', name));
  const found = places.find((folder) => files.kind(join(folder, 'package.json')) === 'file');
  return found && files.real(found);
}

/** The files that a path may mean in an import, which may leave out its ending or give `.js` for `.ts`. */
export function spellingsOf(path: string): string[] {
  const endings = [...EXTENSIONS, ...EXTENSIONS.map((extension) => `/index${extension}`)];
  return [path, path.replace(/\.(m?)js$/, '.$1ts'), ...endings.map((ending) => path + ending)];
}

/** The file that a path means in an import. */
export function moduleAt(files: Files, path: string): string | undefined {
  const found = spellingsOf(path).find((spelling) => files.kind(spelling) === 'file');
  return found && files.real(found);
}

/** Every file under a folder, in order, but for what is hidden, installed, or in a folder that `skip` names. */
export function filesIn(files: Files, folder: string, skip?: (folder: string) => unknown): string[] {
  const entries = files.list(folder).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    if (entry.isDirectory()) return skip?.(path) ? [] : filesIn(files, path, skip);
    return files.kind(path) === 'file' ? [path] : [];
  });
}

/** Every module under a folder, leaving out built sites. */
export function modulesIn(files: Files, folder: string): string[] {
  const paths = filesIn(files, folder, (inner) => files.kind(join(inner, 'index.html')));
  return paths.filter((path) => isCode(path) && !NOT_SOURCE.test(path)).map((path) => files.real(path));
}

/** The modules of a folder that has no index. A folder inside it that has one counts as that one module. */
function entriesIn(files: Files, folder: string): string[] {
  const indexOver = (path: string): string | undefined =>
    dirname(path).length <= folder.length
      ? undefined
      : (indexOver(dirname(path)) ?? moduleAt(files, join(dirname(path), 'index')));
  const modules = modulesIn(files, folder).filter((path) => !isTest(path));
  return [...new Set(modules.map((path) => indexOver(path) ?? path))];
}

function manifestOf(files: Files, folder: string): Manifest {
  const path = join(folder, 'package.json');
  if (files.kind(path) !== 'file') return {};
  try {
    return (JSON.parse(new TextDecoder().decode(files.read(path, MAX_MANIFEST_BYTES))) as Manifest | null) ?? {};
  } catch (error) {
    const params = { reason: (error as Error).message };
    throw new LoadError({ where: files.shown(path) }, { key: 'load.syntax', params });
  }
}

function exported(exports: unknown, subpath: string): string | undefined {
  if (typeof exports === 'string') return subpath === '.' ? exports : undefined;
  const entries = (exports ?? {}) as Record<string, unknown>;
  if (subpath in entries) return exported(entries[subpath], '.');
  const condition = ['node', 'import', 'default'].find((name) => name in entries);
  return condition && exported(entries[condition], subpath);
}

function folderTarget(files: Files, folder: string, subpath = '.'): Target {
  const manifest = manifestOf(files, folder);
  const main = exported(manifest.exports, subpath) ?? (subpath === '.' ? manifest.main : subpath);
  const entry = moduleAt(files, join(folder, main ?? 'index')) ?? moduleAt(files, join(folder, 'index'));
  const entries = entry ? [entry] : entriesIn(files, folder);
  return { name: manifest.name ?? basename(folder), version: manifest.version, entries, folder };
}

/** Finds a file or a folder from the first of `folders`, or a package from any. Throws `LoadError` if there is none. */
export function findTarget(files: Files, spec: string, folders: readonly string[]): Target {
  const path = resolve(folders[0] ?? '/', spec);
  if (spec && files.kind(path) === 'folder') return folderTarget(files, files.real(path));
  const file = spec && moduleAt(files, path);
  if (file && !isCode(file)) throw new LoadError({ where: spec }, { key: 'load.not-code' });
  if (file) return { name: basename(file), entries: [file] };
  const [, name, subpath = ''] = PACKAGE_NAME.exec(spec) ?? [];
  const folder = name && installed(files, name, folders);
  if (!folder) throw new LoadError({ where: spec }, { key: 'load.not-found' });
  return folderTarget(files, folder, `.${subpath}`);
}
