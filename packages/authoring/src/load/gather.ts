import { declaredType } from '@peachgarden/engine';
import type { Pack, PluginType, Registry } from '@peachgarden/engine';
import { LoadError, threw } from './load-error.js';
import type { PluginModule } from './plugin-module.js';

/** The field of a pack that lists each type of plugin. */
export const LISTS = { card: 'cards', player: 'players', opponent: 'opponents', game: 'games' } as const;

/** The types of plugin, in the order in which they are resolved. */
export const TYPES = Object.keys(LISTS) as PluginType[];

/** What a value is, going by its fields, for a definition that was written without a `define` function. */
function apparentType(value: object): PluginType | 'pack' | undefined {
  if ('prepare' in value) return 'game';
  if ('create' in value) return 'opponent';
  if ('kind' in value) return 'card';
  if ('hp' in value) return 'player';
  return [...Object.values(LISTS), 'lessons'].some((list) => list in value) ? 'pack' : undefined;
}

/** A module also exports classes that are no plugins, such as a position, and only an instance tells which is which. */
function classType(value: object, { name }: PluginModule, builtIn: Registry): PluginType | 'pack' | undefined {
  if (!/^class\b/.test(Function.prototype.toString.call(value))) return undefined;
  const { prototype, length } = value as { prototype: object; length: number };
  const injected = (Reflect as { hasMetadata?(key: string, target: object): boolean }).hasMetadata?.(
    'injectionTokens',
    value,
  );
  if ('prepare' in prototype) return 'game';
  if (length && !injected) return undefined;
  try {
    const instance = builtIn.construct(value as new () => object);
    return 'id' in instance && 'text' in instance ? apparentType(instance) : undefined;
  } catch (error) {
    if (!injected && !('create' in prototype || 'effect' in prototype)) return undefined;
    throw threw(name, error);
  }
}

/** Everything that a module exports and that is a plugin or a pack, also inside exported lists and a default object. */
export function gather(module: PluginModule, builtIn: Registry): Map<object, PluginType | 'pack'> {
  const found = new Map<object, PluginType | 'pack'>();
  const seen = new Set<unknown>();
  const visit = (value: unknown, depth: number): void => {
    if (Object(value) !== value || seen.has(value)) return;
    seen.add(value);
    const item = value as object;
    const defined = typeof item === 'object' && 'id' in item && ('text' in item || apparentType(item) === 'pack');
    const type =
      typeof item === 'function'
        ? classType(item, module, builtIn)
        : (declaredType(item) ?? (defined ? apparentType(item) : undefined));
    if (type) found.set(item, type);
    else if (depth > 0 && typeof item === 'object' && !ArrayBuffer.isView(item) && !defined) {
      for (const inner of Object.values(item)) visit(inner, depth - 1);
    }
  };
  visit(module.exports, 4);
  if (!found.size) throw new LoadError({ where: module.name }, { key: 'load.nothing' });
  return found;
}

/** Every plugin that a pack lists. */
export function listed(pack: Pack): object[] {
  return TYPES.flatMap<object>((type) => pack[LISTS[type]] ?? []);
}
