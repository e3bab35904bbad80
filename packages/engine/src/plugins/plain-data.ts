import { InputError } from '../errors.js';

/** Besides objects, lists, maps and sets, `structuredClone` copies these whole. */
const isWhole = (value: object): boolean =>
  ArrayBuffer.isView(value) || [ArrayBuffer, Date, RegExp].some((type) => value instanceof type);

const PLAIN: readonly unknown[] = [null, Object.prototype, Array.prototype, Map.prototype, Set.prototype];

/** Whether a class gives its instances anything that a copy would lose. */
function hasMembers(prototype: object): boolean {
  if (PLAIN.includes(prototype)) return false;
  return Reflect.ownKeys(prototype).length > 1 || hasMembers(Object.getPrototypeOf(prototype) as object);
}

/** Throws, with the path, for a function or for an instance whose methods `structuredClone` would drop. */
export function checkPlain(value: unknown, path = 'state', seen = new Set<unknown>()): void {
  if (typeof value === 'function') throw new InputError('error.game.function', { path });
  if (typeof value !== 'object' || !value || seen.has(value)) return;
  seen.add(value);
  if (hasMembers(Object.getPrototypeOf(value) as object)) {
    if (isWhole(value)) return;
    throw new InputError('error.game.instance', { path, name: value.constructor?.name ?? '' });
  }
  const parts = value instanceof Map || value instanceof Set ? [...value] : value;
  for (const field of Object.keys(parts)) {
    const part = (parts as Record<string, unknown>)[field];
    if (typeof part === 'object' || typeof part === 'function') checkPlain(part, `${path}.${field}`, seen);
  }
}
