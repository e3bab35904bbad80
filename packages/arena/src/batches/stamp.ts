import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Registry } from '@peachgarden/engine';

const stamps = new WeakMap<Registry, Stamp>();

/** Packs or pieces of code, each as `NAME#DIGEST`. */
export type Stamp = readonly string[];

/** A digest of data, whatever the order of its fields. Functions count by their source. */
export function digest(data: unknown): string {
  const parts: string[] = [];
  const open = new Set<unknown>();
  const visit = (value: unknown): void => {
    if (typeof value === 'function') parts.push(String(value).replaceAll('\r\n', '\n'));
    else if (!value || typeof value !== 'object') parts.push(`${typeof value}${JSON.stringify(String(value))},`);
    else if (!open.has(value)) {
      open.add(value);
      parts.push('{');
      for (const [field, item] of Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) {
        // A picture's address differs from machine to machine. Neither it nor a look has a bearing on play.
        if (item === undefined || field === 'picture' || (field === 'look' && Array.isArray(item))) continue;
        parts.push(`${field}:`);
        visit(item);
      }
      parts.push('}');
      open.delete(value);
    }
  };
  visit(data);
  return bytesToHex(sha256(utf8ToBytes(parts.join('')))).slice(0, 16);
}

/** Each pack's definitions. It cannot see what their functions close over or call: only a digest of the files can. */
export function stampOf(registry: Registry): Stamp {
  const stamp =
    stamps.get(registry) ??
    registry.packs.map((pack) => `${pack.id}@${pack.version}#${digest(pack).slice(0, 8)}`).sort();
  stamps.set(registry, stamp);
  return stamp;
}

/** What is in one stamp and not in the other. */
export function stampDifference(one: Stamp, other: Stamp): string[] {
  return [...one.filter((pack) => !other.includes(pack)), ...other.filter((pack) => !one.includes(pack))];
}
