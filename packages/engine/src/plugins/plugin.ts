import type { Localized } from '../text/message.js';

/** The four kinds of plugin. */
export type PluginType = 'card' | 'player' | 'opponent' | 'game';

/** A plugin's text in one language. Each field is found under the key `TYPE.ID.FIELD`, such as `card.kill.rule`. */
export interface PluginText {
  readonly name: string;
  /** What it does, in a sentence or two. */
  readonly rule?: string;
  readonly [field: string]: string | undefined;
}

/** A skill. A game's rules add what it does. Its text is found under `skill.ID.FIELD`. */
export interface Skill {
  readonly id: string;
  readonly text: Localized<PluginText>;
}

/** What every plugin has. */
export interface Plugin {
  /** Lower-case letters, digits and hyphens. Records refer to it, so it should never change. */
  readonly id: string;
  readonly text: Localized<PluginText>;
  /** Takes the place of another pack's plugin with this id, which would otherwise be an error. */
  readonly replaces?: boolean;
  /** Skills that it can give or lend in play, and that no player starts with. */
  readonly grants?: readonly Skill[];
}

const types = new WeakMap<object, PluginType | 'pack'>();

/** Remembers what a definition is, so that a module can simply export it. */
export function declare<T extends object>(type: PluginType | 'pack', definition: T): T {
  types.set(definition, type);
  return definition;
}

/** What a value was defined as, if it came from one of the `define` functions. */
export function declaredType(value: unknown): PluginType | 'pack' | undefined {
  return typeof value === 'object' && value !== null ? types.get(value) : undefined;
}

/** Orders by id, the same way on every JavaScript engine. */
export function byId(a: { readonly id: string }, b: { readonly id: string }): number {
  return a.id < b.id ? -1 : a.id > b.id ? 1 : 0;
}
