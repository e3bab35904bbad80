import { Registry } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';
import type { Library, PackSource, Setup } from '../protocol.js';

/** What is known of the built-in packs before any is loaded. */
export interface Manifest {
  /** Enough for the home screen. */
  readonly library: Library;
  /** For each pack, the ids of its plugins. */
  readonly provides: readonly (readonly string[])[];
  /** For each game, the packs without which it would not play the same. */
  readonly needs: Readonly<Record<string, readonly number[]>>;
}

/** The indexes of the packs that a set-up calls for; undefined if it names a game that the manifest does not know. */
export function packsFor({ provides, needs }: Manifest, setup: Setup): number[] | undefined {
  if (!Object.hasOwn(needs, setup.game)) return undefined;
  const { options = {}, give = [], deck = [] } = setup;
  const words = [...Object.values(options), ...give, ...deck].join().toLowerCase();
  const named = new Set(words.split(/[^a-z0-9-]+/));
  return provides.flatMap((ids, index) =>
    needs[setup.game]?.includes(index) || ids.some((id) => named.has(id)) ? [index] : [],
  );
}

/** Where a worker gets its plugins. */
export interface Packs {
  /** Enough for the home screen. */
  home(): Library;
  /** A registry that can play a set-up. Without one, it holds everything. */
  registry(setup?: Setup): Promise<Registry>;
  /** Adds the packs at some URLs, if this worker can. With `onRun`, each of their plugins is named as it runs. */
  plug?(sources: readonly PackSource[], onRun?: (id: string) => void): Promise<void>;
  /** Where in those packs an error was thrown, such as `ambush.ts:12`. */
  thrownAt?(error: unknown): string | undefined;
}

/** The built-in packs, each fetched only when it is first called for. */
export function lazyPacks(manifest: Manifest, loaders: readonly (() => Promise<{ default: Pack }>)[]): Packs {
  const registries = new Map<string, Registry>();
  return {
    home: () => manifest.library,
    async registry(setup) {
      const wanted = setup && packsFor(manifest, setup);
      const modules = loaders.flatMap((load, index) => ((wanted?.includes(index) ?? true) ? [load()] : []));
      const packs = (await Promise.all(modules)).map((module) => module.default);
      const key = packs.map(({ id }) => id).join();
      const registry = registries.get(key) ?? new Registry(packs);
      registries.set(key, registry);
      return registry;
    },
  };
}
