import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { LoadError, loadPacks } from '@peachgarden/authoring/load';
import type { PluginModule } from '@peachgarden/authoring/load';
import type { Pack } from '@peachgarden/engine';
import { builtinPacks } from '@peachgarden/packs';
import { claimInput } from '../frame/claims.js';
import { findTarget } from './find.js';
import type { Target } from './find.js';
import { Importer } from './importer.js';
import { definedAt, thrownAt } from './locate.js';
import { referencesIn } from './source-checks.js';
import type { Source } from './source.js';

const PICTURE = /\.(png|jpe?g|webp|avif|gif|svg)$/i;

/** What some `--plugin` options loaded. */
export interface Loaded {
  /** Checked, and ready for `createRegistry`. A picture beside a plugin has become a `file:` URL. */
  readonly packs: readonly Pack[];
  readonly targets: readonly Target[];
  /** Every file that was read, by its path. */
  readonly sources: ReadonlyMap<string, Source>;
}

/** A relative path starts from the file in which it is written. */
function locatePicture(
  picture: string,
  sources: readonly Source[],
  entry: string,
  { missing }: Importer,
): string | undefined {
  const writers = sources.filter((source) => source.all('StringLiteral').some(({ value }) => value === picture));
  const paths = picture.startsWith('file:')
    ? [fileURLToPath(picture)]
    : [...writers.map(({ path }) => path), entry].map((path) => resolve(dirname(path), picture));
  const found = paths.find((path) => PICTURE.test(path) && existsSync(path));
  if (found) claimInput(found);
  else for (const path of paths) missing.add(path);
  return found && pathToFileURL(found).href;
}

async function importTarget({ name, version, entries }: Target, importer: Importer): Promise<PluginModule> {
  const known = importer.sources.size;
  const exports: unknown[] = [];
  for (const entry of entries) exports.push(await importer.import(entry));
  const sources = [...importer.sources.values()].slice(known);
  const locate = (picture: string): string | undefined => locatePicture(picture, sources, entries[0] ?? '', importer);
  return { name, version, exports, locate, references: sources.flatMap(referencesIn) };
}

/** Gives a mistake in a definition the file and line where it is written. */
function withLine(error: LoadError, sources: Loaded['sources']): LoadError {
  const { subject, path = [] } = error.place;
  const id = subject?.id ?? (path[0] === 'id' ? path[1] : undefined);
  const where = id === undefined ? thrownAt(error.cause, sources) : definedAt(sources, id, subject ? path : []);
  return where ? new LoadError({ ...error.place, where }, error.problem) : error;
}

/** Loads files, folders and installed packages. Throws `LoadError` for the first mistake in them. */
export async function loadPlugins(specs: readonly string[], importer = new Importer()): Promise<Loaded> {
  const targets = specs.map(findTarget);
  const modules: PluginModule[] = [];
  for (const target of targets) modules.push(await importTarget(target, importer));
  try {
    return { packs: loadPacks(modules, builtinPacks), targets, sources: importer.sources };
  } catch (error) {
    throw error instanceof LoadError ? withLine(error, importer.sources) : error;
  }
}
