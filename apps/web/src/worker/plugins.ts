import { loadPacks, tracePacks } from '@peachgarden/authoring/load';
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

/** Loads the packs at some URLs. With `onRun`, each of their plugins is named as it starts to run. */
export async function importPacks(urls: readonly string[], onRun?: (id: string) => void): Promise<Pack[]> {
  const imported = [];
  for (const url of new Set(urls)) imported.push(await importPack(url));
  const packs = loadPacks(
    imported.flatMap(({ modules }) => modules),
    builtinPacks,
  );
  let running: string | undefined;
  if (onRun) tracePacks(packs, (id) => () => running === id || onRun((running = id)));
  for (const list of ['cards', 'players'] as const) {
    const pictures = new Map(imported.flatMap((each) => Object.entries(each.pictures?.[list] ?? {})));
    for (const plugin of packs.flatMap<object>((pack) => pack[list] ?? [])) {
      const { id } = plugin as { id?: string };
      if (id && pictures.has(id)) Object.assign(plugin, { picture: pictures.get(id) });
    }
  }
  return packs;
}
