import { Registry } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';
import type { Table } from '@peachgarden/live';
import type { Library, PackSource } from '../protocol.js';

/** The parts of a set-up or a record that can name plugins. */
export type Named = { readonly game: string; readonly options?: object } & Partial<
  Record<'give' | 'deck' | 'pool', unknown>
>;

/** What is known of the built-in packs before any is loaded. */
export interface Manifest {
  /** Enough for the home screen. */
  readonly home: Library;
  readonly packs: readonly {
    readonly games: readonly string[];
    /** The other words that call for it, with spaces: the ids of its cards, generals and sets. */
    readonly names: string;
    /** The indexes of the packs that come with it. */
    readonly needs: readonly number[];
    readonly always: boolean;
  }[];
}

/** The indexes of the packs that some set-up or record calls for. */
export function packsFor({ packs }: Manifest, { game, options = {}, give, deck, pool }: Named): number[] {
  const words = JSON.stringify([Object.values(options), give, deck, pool]).toLowerCase();
  const named = new Set(words.split(/[^a-z0-9-]+/).filter(Boolean));
  const wanted = packs.flatMap(({ games, names, needs, always }, index) =>
    always || games.includes(game) || names.split(' ').some((name) => named.has(name)) ? [index, ...needs] : [],
  );
  return [...new Set(wanted)];
}

/** Where a worker gets its plugins. */
export interface Packs {
  /** Without `full`, it may hold only what the home screen needs. */
  library(full: boolean): Promise<Library>;
  /** A registry with all that is named. Without names, it holds everything. */
  registry(named?: Named): Promise<Registry>;
  /** Adds the packs at some URLs, if this worker can. With `onRun`, each of their plugins is named as it runs. */
  plug?(sources: readonly PackSource[], onRun?: (id: string) => void): Promise<void>;
  /** Where in those packs an error was thrown, such as `ambush.ts:12`. */
  thrownAt?(error: unknown): string | undefined;
  /** Is given the table that the page has opened. */
  opened?(table: Table): void;
}

/** A registry for a set-up or a record: with what it names, or with `all` there is. A layout may name anything. */
export async function registryFor(packs: Pick<Packs, 'registry'>, named: Named, all = false): Promise<Registry> {
  if (named.game !== 'position') return packs.registry(all ? undefined : named);
  return (await import('./position.js')).withPositions(await packs.registry());
}

/** The built-in packs, each fetched only when it is first called for. */
export function lazyRegistry(
  manifest: Manifest,
  loaders: readonly (() => Promise<{ default: Pack }>)[],
): Packs['registry'] {
  return async (named) => {
    const wanted = named && packsFor(manifest, named);
    const modules = loaders.flatMap((load, index) => ((wanted?.includes(index) ?? true) ? [load()] : []));
    return new Registry((await Promise.all(modules)).map((module) => module.default));
  };
}
