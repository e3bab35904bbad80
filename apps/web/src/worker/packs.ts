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
    /** The indexes of the packs that come with it. */
    readonly needs: readonly number[];
    readonly always: boolean;
  }[];
  /** By pack, the other words that call for it: the ids of its cards, generals and sets. */
  names(): Promise<readonly (readonly string[])[]>;
}

/** The indexes of the packs that some set-up or record calls for. */
export async function packsFor(manifest: Manifest, { game, options = {}, give, deck, pool }: Named): Promise<number[]> {
  const words = JSON.stringify([Object.values(options), give ?? [], deck ?? [], pool ?? []]).toLowerCase();
  const named = new Set(words.split(/[^a-z0-9-]+/).filter(Boolean));
  const names = named.size ? await manifest.names() : [];
  const wanted = manifest.packs.flatMap(({ games, needs, always }, index) =>
    always || games.includes(game) || names[index]?.some((name) => named.has(name)) ? [index, ...needs] : [],
  );
  return [...new Set(wanted)];
}

/** Code that the built-in worker starts without. */
export type Part = 'bots' | 'rules' | 'errors';

/** Fetches each part. */
export type Parts = Readonly<Record<Part, () => Promise<unknown>>>;

/** Where a worker gets its plugins. */
export interface Packs {
  /** Without `full`, it may hold only what the home screen needs. */
  library(full: boolean): Promise<Library>;
  /** A registry with all that is named. Without names, it holds everything. */
  registry(named?: Named): Promise<Registry>;
  /** Absent if it holds everything from the start. */
  readonly parts?: Parts;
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

/** Fetches all that it takes to think about a game of this registry. */
export function loadBots({ parts }: Packs, { cards }: Registry): Promise<unknown> {
  return Promise.all([parts?.bots(), cards.length && parts?.rules()]);
}

/** The built-in packs, each fetched only when it is first called for. */
export function lazyRegistry(
  manifest: Manifest,
  loaders: readonly (() => Promise<{ default: Pack }>)[],
  parts: Parts,
): Packs['registry'] {
  return async (named) => {
    const wanted = named && (await packsFor(manifest, named));
    const modules = loaders.flatMap((load, index) => ((wanted?.includes(index) ?? true) ? [load()] : []));
    // A pack that needs no other needs none of the further rules, until a bot has to think.
    const further = wanted?.some((index) => manifest.packs[index]?.needs.length) ?? true;
    const [packs] = await Promise.all([Promise.all(modules), further && parts.rules(), !wanted && parts.errors()]);
    return new Registry(packs.map((module) => module.default));
  };
}
