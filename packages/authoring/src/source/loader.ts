import type { Pack } from '@peachgarden/engine';
import { dirname, join, resolve } from 'pathe';
import { LoadError, threw } from '../load/load-error.js';
import { loadPacks } from '../load/load-packs.js';
import type { Located, PluginModule } from '../load/plugin-module.js';
import type { Files } from './files.js';
import { findTarget, foldersAbove, isCode, spellingsOf } from './find.js';
import type { Target } from './find.js';
import { checkOperations, checkYields } from './forgotten-yield.js';
import { pictureType } from './inlined.js';
import { definedAt, stackPlace } from './locate.js';
import { checkExported, checkImports, referencesIn } from './source-checks.js';
import type { Api } from './source-checks.js';
import { Source } from './source.js';
import type { Sources } from './source.js';

/** Runs an author's modules. */
export interface Runner {
  /** Gives the exports of one of `sources`. */
  run(path: string, sources: Sources): Promise<unknown>;
  /** A stack trace, or a `file:` URL, in terms of the files' own paths and lines. */
  trace(stack: string): string;
}

/** What loading needs from the place where it runs. */
export interface Host extends Runner {
  readonly files: Files;
  /** Paths start from the first. A package is looked for from each. */
  readonly folders: readonly string[];
  readonly api: Api;
  readonly builtins: readonly Pack[];
  /** Gives a picture's URL. */
  url(path: string): string;
  /** Is told of each file that a plugin names, or of the places where it was looked for in vain. */
  named?(path: string): void;
}

/** What some `--plugin` options loaded. */
export interface Loaded {
  /** Checked, and ready to register. */
  readonly packs: readonly Pack[];
  readonly targets: readonly Target[];
}

/** Loads authors' modules, after reading their source for the mistakes that show there. It throws `LoadError`. */
export class Loader {
  /** Every file of theirs that has been read, by its path. */
  readonly sources = new Map<string, Source>();
  /** The path of each picture, by its URL. */
  readonly pictures = new Map<string, string>();

  constructor(readonly host: Host) {}

  /** Loads files, folders and installed packages. */
  async load(specs: readonly string[]): Promise<Loaded> {
    const targets = specs.map((spec) => findTarget(this.host.files, spec, this.host.folders));
    const read: Source[][] = [];
    for (const { entries } of targets) read.push(await this.#read(entries));
    const modules: PluginModule[] = [];
    for (const [index, { name, version, entries }] of targets.entries()) {
      const [sources, exports] = [read[index] ?? [], [] as unknown[]];
      for (const entry of entries) exports.push(await this.import(entry));
      const locate = (picture: string): Located => this.#picture(picture, sources, entries[0] ?? '');
      modules.push({ name, version, exports, locate, references: sources.flatMap(referencesIn) });
    }
    try {
      return { packs: loadPacks(modules, this.host.builtins), targets };
    } catch (error) {
      throw error instanceof LoadError ? this.#withLine(error) : error;
    }
  }

  /** Gives a module's exports. */
  async import(path: string): Promise<unknown> {
    await this.#read([path]);
    try {
      return await this.host.run(path, this.sources);
    } catch (error) {
      if (error instanceof LoadError) throw error;
      throw this.#notFound(error) ?? threw(this.thrownAt(error) ?? this.host.files.shown(path), error);
    }
  }

  /** The innermost line of a stack trace that is in an author's file, such as `ambush.ts:12`. */
  placeOf(stack = ''): string | undefined {
    return stackPlace(this.host.trace(stack), this.sources);
  }

  /** Where in an author's files an error, or what caused it, was thrown. */
  thrownAt(error: unknown): string | undefined {
    return error instanceof Error ? (this.thrownAt(error.cause) ?? this.placeOf(error.stack)) : undefined;
  }

  /** Parses and checks some modules, and all that they import by relative paths. Gives those that are new. */
  async #read(entries: readonly string[]): Promise<Source[]> {
    const known = this.sources.size;
    const visit = (path: string): void => {
      this.host.named?.(path);
      if (this.sources.has(path) || !isCode(path)) return;
      const source = new Source(this.host.files, path);
      this.sources.set(path, source);
      for (const imported of source.imports) {
        if (imported.path) visit(imported.path);
        else if (imported.specifier.startsWith('.')) this.#lookedFor([join(dirname(path), imported.specifier)]);
      }
    };
    entries.forEach(visit);
    const added = [...this.sources.values()].slice(known);
    for (const source of added) {
      await checkImports(source, this.host.api);
      checkYields(source, this.sources);
      checkOperations(source, this.sources);
      checkExported(source);
    }
    return added;
  }

  #lookedFor(places: readonly string[]): void {
    for (const path of places.flatMap(spellingsOf)) this.host.named?.(path);
  }

  #notFound(error: unknown): LoadError | undefined {
    const name = /^Cannot find (?:module|package) '([^']+)'/.exec(error instanceof Error ? error.message : '')?.[1];
    if (!name) return undefined;
    let where: string | undefined;
    for (const source of this.sources.values()) {
      const [folder, isPath] = [dirname(source.path), name.startsWith('.')];
      const folders = isPath ? [folder] : foldersAbove(folder).map((above) => join(above, 'node_modules'));
      this.#lookedFor(folders.map((each) => join(each, name)));
      const missing = source.imports.find(({ specifier }) => specifier === name);
      where ??= missing && source.where(missing.node);
    }
    return where ? new LoadError({ where }, { key: 'load.no-import', params: { name } }) : undefined;
  }

  /** A relative path starts from the file in which it is written. */
  #picture(picture: string, sources: readonly Source[], entry: string): Located {
    const writers = sources.filter((source) => source.all('StringLiteral').some(({ value }) => value === picture));
    const written = picture.startsWith('file:') ? this.host.trace(picture) : picture;
    const paths = [...writers.map(({ path }) => path), entry].map((path) => resolve(dirname(path), written));
    const found = paths.find((path) => this.host.files.kind(path) === 'file');
    for (const path of found ? [found] : paths) this.host.named?.(path);
    if (!found) return { problem: 'load.no-picture' };
    if (!pictureType(this.host.files.read(found))) return { problem: 'load.not-picture' };
    const url = this.host.url(found);
    this.pictures.set(url, found);
    return url;
  }

  /** Gives a mistake in a definition the file and line where it is written. */
  #withLine(error: LoadError): LoadError {
    const { subject, path = [] } = error.place;
    const id = subject?.id ?? (path[0] === 'id' ? path[1] : undefined);
    const where = id === undefined ? this.thrownAt(error.cause) : definedAt(this.sources, id, subject ? path : []);
    return where ? new LoadError({ ...error.place, where }, error.problem) : error;
  }
}
