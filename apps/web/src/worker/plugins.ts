import { loadPacks } from '@peachgarden/authoring/load';
import type { PluginModule } from '@peachgarden/authoring/load';
import { InputError } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';
import { builtinPacks } from '@peachgarden/packs';
import { fileName } from '../file-name.js';
import { API } from './api.js';

/** The newest form of pack module that is understood. */
const FORMAT = 1;

/** A pack as a page loads it. Only `default` is needed; `peachgarden web --plugin` writes the rest. */
interface PackModule {
  /** Gives plugins or packs, in any list or object. */
  readonly default?: (load: (subpath: string) => Promise<object>) => unknown;
  readonly format?: number;
  /** If present, `default` gives a list with one entry for each of these. */
  readonly parts?: readonly Pick<PluginModule, 'name' | 'version'>[];
  /** The URLs of pictures, by their plugin's id. */
  readonly pictures?: Readonly<Record<'cards' | 'players', Readonly<Record<string, string>>>>;
}

function load(subpath: string): Promise<object> {
  const module = API.get(subpath);
  return module ? Promise.resolve(module) : Promise.reject(new Error(`A page has no "${subpath}".`));
}

async function importPack(url: string): Promise<{ modules: PluginModule[]; pictures: PackModule['pictures'] }> {
  const name = fileName(url);
  try {
    const { default: start, format = FORMAT, parts, pictures } = (await import(/* @vite-ignore */ url)) as PackModule;
    if (typeof start !== 'function' || format > FORMAT) throw new InputError('web.error.pack-form', { url: name });
    const exports = await start(load);
    const locate = (picture: string): string => new URL(picture, url).href;
    const modules = parts?.map((part, index) => ({ ...part, locate, exports: (exports as unknown[])[index] }));
    return { modules: modules ?? [{ name, locate, exports }], pictures };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const reason = error instanceof Error ? error.message : String(error);
    const bare = reason.includes('specifier') && reason.includes('peachgarden');
    throw new InputError(bare ? 'web.error.pack-form' : 'web.error.pack', { url: name, reason });
  }
}

/** Wraps every function of a definition so that it says whose it is whenever it is entered or resumed. */
function announce(value: unknown, enter: () => void, depth: number, seen: Set<unknown>): void {
  if (typeof value !== 'object' || !value || !depth || seen.has(value) || ArrayBuffer.isView(value)) return;
  seen.add(value);
  for (const [field, inner] of Object.entries(value as Record<string, unknown>)) {
    if (typeof inner !== 'function') announce(inner, enter, depth - 1, seen);
    else {
      const traced = new Proxy(inner, {
        apply(target, self, args) {
          enter();
          const result: unknown = Reflect.apply(target, self, args);
          const { next } = (result ?? {}) as Partial<Generator>;
          if (next) Object.assign(result as object, { next: (sent: unknown) => (enter(), next.call(result, sent)) });
          else if (field === 'create') announce(result, enter, 1, new Set());
          return result;
        },
      });
      Reflect.set(value, field, traced);
    }
  }
}

/** Loads the packs at some URLs. With `onRun`, each of their plugins is named as it starts to run. */
export async function importPacks(urls: readonly string[], onRun?: (id: string) => void): Promise<Pack[]> {
  const imported = [];
  for (const url of new Set(urls)) imported.push(await importPack(url));
  const packs = loadPacks(
    imported.flatMap(({ modules }) => modules),
    builtinPacks,
  );
  const seen = new Set<unknown>();
  let running: string | undefined;
  for (const list of ['cards', 'players', 'opponents', 'games'] as const) {
    const pictures = new Map(imported.flatMap((each) => Object.entries(each.pictures?.[list as 'cards'] ?? {})));
    for (const plugin of packs.flatMap<object>((pack) => pack[list] ?? [])) {
      const { id } = plugin as { id?: string };
      if (id && pictures.has(id)) Object.assign(plugin, { picture: pictures.get(id) });
      if (id && onRun) announce(plugin, () => running === id || onRun((running = id)), 6, seen);
    }
  }
  return packs;
}
