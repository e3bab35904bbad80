import type { Card, Copy, Player, PluginType, Registry } from '@peachgarden/engine';
import { LoadError } from './load-error.js';
import type { PluginModule } from './plugin-module.js';

/** The copies of a card that lists none. An empty list is for a card that only other cards and skills make. */
const DEFAULT_COPIES: readonly Copy[] = ['♠7', '♥7'];

const ABSOLUTE = /^(https?|data|blob):/i;

/** An instance as a plain definition. The rules call a plugin's functions on their own, so they are bound to it. */
export function flatten(instance: object): object {
  const plain: Record<string, unknown> = {};
  for (let from = instance; from && from !== Object.prototype; from = Object.getPrototypeOf(from) as object) {
    for (const field of Object.getOwnPropertyNames(from)) {
      if (field === 'constructor' || field in plain) continue;
      const value = (instance as Record<string, unknown>)[field];
      plain[field] = typeof value === 'function' && from !== instance ? value.bind(instance) : value;
    }
  }
  return plain;
}

/** A card or a player with its picture as a URL and, for a card, with copies. Unchanged if it has both already. */
export function settle<T extends Card | Player>(
  type: PluginType,
  plugin: T,
  { name, locate }: PluginModule,
  builtIn: Registry,
): T {
  const { id, picture } = plugin;
  let settled = plugin;
  if (locate && picture !== undefined && !ABSOLUTE.test(picture)) {
    const found = locate(picture);
    const place = { where: name, subject: { type, id }, path: ['picture'] };
    if (typeof found !== 'string') throw new LoadError(place, { key: found.problem, params: { picture } });
    settled = { ...settled, picture: found };
  }
  if (type === 'card' && (plugin as Card).copies === undefined) {
    const replaced = builtIn.cards.find((card) => card.id === id);
    settled = { ...settled, copies: replaced?.copies ?? DEFAULT_COPIES };
  }
  return settled;
}
