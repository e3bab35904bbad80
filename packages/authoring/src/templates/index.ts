import { HUMAN, findId } from '@peachgarden/engine';
import type { Plugin, PluginType, Registry } from '@peachgarden/engine';
import { basename } from 'pathe';
import { TYPES } from '../load/gather.js';
import { pluginType } from './draft.js';
import type { Draft, Texts } from './draft.js';
import { fromBuiltin } from './from-builtin.js';
import type { Originals } from './from-builtin.js';
import { fromTemplate } from './from-template.js';
import { refusal } from './messages.js';
import { packFiles } from './pack.js';
import { toJavaScript } from './to-javascript.js';

const MAX_ID = 60;

/** What can be started. */
export type NewType = PluginType | 'mode' | 'pack';

const registered = (registry: Registry, type: PluginType): readonly Plugin[] => registry[`${type}s`];

/** `FireTrap`, `fire_trap` and `fire-trap.ts` all mean `fire-trap`. */
function idOf(name: string, type: PluginType | 'pack', registry: Registry): string {
  const words = basename(name)
    .replace(/\.m?[jt]s$/, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  const id = words
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  if (id.length > MAX_ID || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id) || id in Object.prototype || id === HUMAN) {
    throw refusal('new.error.name', { name });
  }
  const taken = type === 'pack' ? registry.packs : registered(registry, type);
  if (taken.some((other) => other.id === id)) throw refusal('new.error.taken', { type, id });
  return id;
}

/**
 * The files of a working plugin and its test, or of a whole pack, from a template or `from` a built-in. `entry` is what
 * `--plugin` takes, and `version` that of this package. Throws `InputError` for a name that cannot be used.
 */
export function newPlugin(
  { registry, version, ...originals }: Originals & { readonly registry: Registry; readonly version: string },
  { type, name, from, js = false }: { type: NewType; name: string; from?: string; js?: boolean },
): { readonly id: string; readonly entry: string; readonly files: Texts } {
  const id = idOf(name, type === 'pack' ? type : pluginType(type), registry);
  const draft = (type: PluginType | 'mode', id: string): Draft =>
    from === undefined
      ? fromTemplate(originals.sources, type, id)
      : fromBuiltin(originals, pluginType(type), id, registry[pluginType(type)](from));
  // A pack starts with a card and a general, or with a copy of any one built-in.
  const packDrafts = (): Draft[] => {
    if (from === undefined) return [draft('card', `${id}-ambush`), draft('player', `${id}-veteran`)];
    const ids = TYPES.map((type) => registered(registry, type).map((plugin) => plugin.id));
    const original = findId({ key: 'type.value' }, from, ids.flat());
    return [draft(TYPES[ids.findIndex((list) => list.includes(original))] as PluginType, `${id}-${original}`)];
  };
  const { entry, files } =
    type === 'pack' ? { entry: '.', files: packFiles(id, packDrafts(), js, version) } : draft(type, id);
  return {
    id,
    entry: entry.replace(/\/index\.ts$/, '').replace(/\.ts$/, js ? '.js' : '.ts'),
    files: js ? toJavaScript(files) : files,
  };
}
