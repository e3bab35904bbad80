import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, extname, join, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  Source,
  filesIn,
  foldersAbove,
  installed,
  isCode,
  isOurs,
  moduleAt,
  nameOf,
} from '@peachgarden/authoring/source';
import type { RegistryFlags } from '../frame/registry.js';
import { attempt, disk, targetOf } from '../plugins/disk.js';
import { parseBot } from './bots.js';

/** Files that have no bearing on play, or that grow as it goes on. */
const IGNORED = /\.(png|jpe?g|webp|avif|gif|svg|log)$/i;
/** A larger file is known by its size and time of change. */
const MAX_READ = 256 * 1024 * 1024;
const MAX_SCRIPT = 1024 * 1024;
/** A word of a shell command, bare or in quotes, after the `>` that makes it an output if there is one. */
const WORD = /(>\s*)?(?:"([^"]*)"|'([^']*)'|([^\s"';&|<>()=]+))/g;

const isFile = (path: string): boolean => disk.kind(path) === 'file';
const isFolder = (path: string): boolean => disk.kind(path) === 'folder';
const isJson = (path: string): boolean => path.endsWith('.json');
const filesUnder = (folder: string): string[] =>
  filesIn({ ...disk, list: (inner) => attempt(() => disk.list(inner)) ?? [] }, folder).map((path) => resolve(path));

function digest(parts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

/** The same on every machine: a byte order mark and the kind of line end do not count. */
function fileDigest(path: string): string {
  const read = (): string => {
    const { size, mtimeMs } = statSync(path);
    return size > MAX_READ ? `${size} ${mtimeMs}` : readFileSync(path, 'latin1').replace(/^\xef\xbb\xbf|\r(?=\n)/g, '');
  };
  return digest([attempt(read) ?? '']);
}

const filesDigest = (paths: Iterable<string>): string => digest([...paths].map(fileDigest));

/** Adds an installed package, whole, with those that it depends on. */
function addPackage(files: Set<string>, specifier: string, from: string): void {
  const name = /^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? '';
  const folder = isOurs(name) ? undefined : installed(disk, name, [from]);
  const manifest = join(folder ?? '', 'package.json');
  if (!folder || files.has(manifest)) return;
  files.add(manifest);
  for (const path of filesUnder(folder)) if (isCode(path) || isJson(path)) files.add(path);
  const fields = attempt(() => JSON.parse(readFileSync(manifest, 'utf8')) as { dependencies?: object });
  for (const dependency of Object.keys(fields?.dependencies ?? {})) addPackage(files, dependency, folder);
}

/** Adds a plugin's file, and all that its strings name: what it imports or requires, and data that it may read. */
function addModule(files: Set<string>, path: string): void {
  if (files.has(path) || IGNORED.test(path)) return;
  files.add(path);
  const source = isCode(path) ? attempt(() => new Source(disk, path)) : undefined;
  if (!source) return;
  const folder = dirname(path);
  const firstArguments = (name: RegExp) =>
    source.all('CallExpression').flatMap(({ callee, arguments: [first] }) => {
      const called =
        callee.type === 'Import' ? 'import' : nameOf(callee.type === 'MemberExpression' ? callee.property : callee);
      return name.test(called ?? '') ? [first] : [];
    });
  const loads = firstArguments(/^(import|require)$/);
  const outputs = new Set(firstArguments(/^(writeFile|appendFile|createWriteStream)/));
  const specifiers = new Set(source.imports.map(({ specifier }) => specifier));
  for (const node of loads) if (node?.type === 'StringLiteral') specifiers.add(node.value);
  const strings = [
    ...source.all('StringLiteral').flatMap((node) => (outputs.has(node) ? [] : node.value)),
    ...source.all('TemplateElement').map(({ value }) => value.raw),
  ];
  for (const text of new Set(strings)) {
    const named = attempt(() => (text.startsWith('file:') ? fileURLToPath(text) : text)) ?? '';
    const found = specifiers.has(text)
      ? [attempt(() => moduleAt(disk, resolve(folder, named)) ?? realpathSync(resolve(folder, `${named}.json`)))]
      : [resolve(folder, named), resolve(named)].filter(isFile).map((file) => realpathSync(file));
    for (const file of found) if (file) addModule(files, file);
  }
  for (const specifier of specifiers) if (/^[@\w]/.test(specifier)) addPackage(files, specifier, folder);
  // Where the name of a module is computed, or mapped by a manifest, it could be any that is near.
  const mapped = [...specifiers].some((specifier) => specifier.startsWith('#'));
  const root = mapped ? foldersAbove(folder).find((above) => isFile(join(above, 'package.json'))) : undefined;
  const near = root ?? (loads.some((node) => node?.type !== 'StringLiteral') ? folder : undefined);
  if (root) files.add(join(root, 'package.json'));
  const wanted = (file: string): boolean => isCode(file) || (isJson(file) && strings.some(isJson));
  if (near) for (const file of filesUnder(near).filter(wanted)) addModule(files, file);
}

function pluginDigest(spec: string, seen?: (path: string) => void): string {
  const { name, entries = [] } = attempt(() => targetOf(spec)) ?? { name: spec };
  const files = new Set<string>();
  for (const entry of entries) addModule(files, entry);
  if (seen) files.forEach(seen);
  return `${name}#${filesDigest(files)}`;
}

/** Adds a bot's file. In any language, it may import those beside it, of its kind, whose name or folder it mentions. */
function addScript(files: Set<string>, path: string): Set<string> {
  if (files.has(path)) return files;
  files.add(path);
  const text = attempt(() => (extname(path) && statSync(path).size < MAX_SCRIPT ? readFileSync(path, 'utf8') : ''));
  const words = new Set(text?.match(/[\p{L}\d_-]+/gu));
  const names = attempt(() => readdirSync(dirname(path)).sort()) ?? [];
  for (const name of names.filter((name) => words.has(parse(name).name) && name !== 'node_modules')) {
    const beside = join(dirname(path), name);
    for (const file of isFolder(beside) ? filesUnder(beside) : [beside]) {
      if (extname(file) === extname(path)) addScript(files, file);
    }
  }
  return files;
}

/** A file that the command names counts by its content, so that each machine may keep it where it likes. */
function botDigest(spec: string, seen?: (path: string) => void): string {
  const { id, command } = parseBot(spec);
  let folder = process.cwd();
  let previous = '';
  const portable = command.trim().replace(WORD, (whole, output?: string, ...forms: (string | undefined)[]) => {
    const word = forms[0] ?? forms[1] ?? forms[2] ?? '';
    const path = resolve(folder, word.replace(/^~(?=\/)/, homedir()));
    if (previous === 'cd' && isFolder(path)) folder = path;
    previous = word;
    if (output || !isFile(path) || IGNORED.test(path)) return whole;
    const files = addScript(new Set(), path);
    if (seen) files.forEach(seen);
    return filesDigest(files);
  });
  return `--bot ${id}#${digest([portable])}`;
}

/** Visits each file that a `--plugin` or a `--bot` seems to read. */
export function visitCode({ plugin = [], bot = [] }: RegistryFlags, seen: (path: string) => void): void {
  for (const spec of plugin) pluginDigest(spec, seen);
  for (const spec of bot) botDigest(spec, seen);
}

/** The build puts every module of this program, and so every built-in rule, in one folder. */
function ownDigest(): string {
  const folder = dirname(fileURLToPath(import.meta.url));
  const modules = readdirSync(folder).filter(isCode).sort();
  return `peachgarden#${filesDigest(modules.map((name) => join(folder, name)))}`;
}

/**
 * Gives a way to ask for the digests of all that plays: this program, each `--plugin` and each `--bot`. A bot starts
 * afresh in each game, so it counts as it is when asked. A plugin edited since this call counts as both, and so matches
 * nothing, since a thread may have loaded either.
 */
export function codeOf({ plugin = [], bot = [] }: RegistryFlags): () => string[] {
  const loaded = [ownDigest(), ...plugin.map((spec) => pluginDigest(spec))];
  return () => [
    ...new Set([...loaded, ...plugin.map((spec) => pluginDigest(spec)), ...bot.map((spec) => botDigest(spec))]),
  ];
}
