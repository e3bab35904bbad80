import { definedParts } from '@peachgarden/kingdoms/inspect';
import type { Abilities, CardDefinition } from '@peachgarden/kingdoms';
import { API_VERSION, InputError, Registry } from '@peachgarden/engine';
import type { Card, Pack, Player, Plugin, PluginType } from '@peachgarden/engine';
import { References } from './check-references.js';
import { checkShape } from './check-shape.js';
import { LISTS, TYPES, gather, listed } from './gather.js';
import { LoadError, threw } from './load-error.js';
import type { PluginModule } from './plugin-module.js';
import { flatten, settle } from './settle.js';

interface Loading {
  readonly module: PluginModule;
  pack: Pack;
}

function checkPack(pack: Pack, where: string): void {
  const { id, api = 1 } = pack;
  // A newer pack has fields that are unknown here, and naming those would mislead.
  if (api > API_VERSION) {
    const params = { pack: String(id), api, supported: API_VERSION };
    throw new LoadError({ where, path: ['api'] }, { key: 'error.newer-api', params });
  }
  checkShape(where, 'pack', pack);
  const twice = pack.lessons?.find((lesson, index, all) => all.findIndex((it) => it.id === lesson.id) < index);
  if (twice)
    throw new LoadError({ where, path: ['id', twice.id] }, { key: 'load.duplicate-lesson', params: { id: twice.id } });
}

/** The packs that modules export, and one for each module's other plugins. Nothing is taken twice. */
function collect(modules: readonly PluginModule[], builtIn: Registry): Loading[] {
  const taken = new Set<object>(builtIn.packs);
  const loading: Loading[] = [];
  const exported = modules.map((module) => ({ module, found: [...gather(module, builtIn)] }));
  const ids = new Set(builtIn.packs.map(({ id }) => id));
  for (const { module, found } of exported) {
    for (const [value, type] of found) {
      if (type !== 'pack' || taken.has(value)) continue;
      const pack = value as Pack;
      checkPack(pack, module.name);
      const place = { where: module.name, subject: { type, id: pack.id } };
      if (ids.has(pack.id)) throw new LoadError(place, { key: 'load.duplicate-pack' });
      ids.add(pack.id);
      taken.add(pack);
      loading.push({ module, pack });
    }
  }
  for (const plugin of [...builtIn.packs, ...loading.map(({ pack }) => pack)].flatMap(listed)) taken.add(plugin);
  for (const { module, found } of exported) {
    const loose = found.filter(([value]) => !taken.has(value));
    if (!loose.length) continue;
    for (const [value] of loose) taken.add(value);
    let id = module.name;
    for (let number = 2; ids.has(id); number++) id = `${module.name} (${number})`;
    ids.add(id);
    const lists = TYPES.map((type) => [LISTS[type], loose.flatMap(([value, its]) => (its === type ? [value] : []))]);
    loading.push({
      module,
      pack: { id, version: module.version ?? '0.0.0', ...(Object.fromEntries(lists) as object) },
    });
  }
  return loading;
}

/** Registers packs, and says which module a refusal is about. */
function register(builtIn: Registry, loading: readonly Loading[]): Registry {
  try {
    return new Registry([...builtIn.packs, ...loading.map(({ pack }) => pack)]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { key, params = {} } = error.detail;
    const where = loading.find(({ pack }) => pack.id === (params.second ?? params.pack))?.module.name ?? '';
    const twice = key === 'error.duplicate' && params.first === params.second;
    const place = { where, path: ['id', params.id as string] };
    throw new LoadError(place, twice ? { key: 'load.duplicate-id', params } : error.detail);
  }
}

/**
 * Turns imported modules into packs to register beside `builtins`, which must be all the other packs in play.
 * Throws `LoadError`, an `InputError`, for the first mistake in them.
 */
export function loadPacks(modules: readonly PluginModule[], builtins: readonly Pack[]): Pack[] {
  const builtIn = new Registry(builtins);
  const own = new Set(builtins.flatMap(listed));
  const loading = collect(modules, builtIn);
  const ready = new Map<object, Plugin>();

  const prepare = (type: PluginType, provided: object, module: PluginModule, earlier: Registry): Plugin => {
    let plugin = provided;
    try {
      if (typeof provided === 'function') plugin = earlier.construct(provided as new () => object);
    } catch (error) {
      throw threw(module.name, error);
    }
    const instance = Object.getPrototypeOf(plugin) !== Object.prototype;
    const plain = instance ? flatten(plugin) : plugin;
    checkShape(module.name, type, plain, instance);
    if (type === 'card' || type === 'player') return settle(type, plain as Card | Player, module, builtIn);
    return provided as Plugin;
  };

  // One type at a time, since a class may inject any earlier type, and must get those checked and settled.
  const done: Loading[] = loading.map(({ module, pack }) => ({
    module,
    pack: { ...pack, cards: [], players: [], opponents: [], games: [] },
  }));
  let registry = builtIn;
  for (const type of TYPES) {
    for (const [index, { module, pack }] of loading.entries()) {
      const plugins = (pack[LISTS[type]] ?? []).map((provided: object) => {
        if (!own.has(provided) && !ready.has(provided)) ready.set(provided, prepare(type, provided, module, registry));
        return ready.get(provided) ?? provided;
      });
      const entry = done[index] as Loading;
      entry.pack = { ...entry.pack, [LISTS[type]]: plugins };
    }
    registry = register(builtIn, done);
  }

  const references = new References(registry, builtIn);
  for (const { module, pack } of done) {
    const place = (type: string, { id }: Plugin) => ({ where: module.name, subject: { type, id } });
    for (const card of pack.cards as CardDefinition[]) references.card(place('card', card), card);
    for (const player of pack.players as Player[]) references.player(place('player', player), player);
  }
  const where = modules.map(({ name }) => name).join(', ');
  for (const { type, part } of definedParts()) {
    checkShape(where, type, part);
    references.abilities({ where, subject: { type, id: part.id } }, part as Abilities);
  }
  for (const { name, trait, where } of modules.flatMap((module) => module.references ?? [])) {
    references.name({ where }, [], name, trait);
  }
  return done.map(({ pack }) => pack);
}
