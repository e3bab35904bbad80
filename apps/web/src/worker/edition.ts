import type { Registry } from '@peachgarden/engine';

/** A fingerprint of the code of each pack that was loaded by URL, by its file's name. */
export type Edition = Readonly<Record<string, string>>;

/** The edition of each registry that has such packs. */
export const editions = new WeakMap<Registry, Edition>();

/** The packs that were added, edited or withdrawn between two editions. */
export function changedPacks(before: Edition, after: Edition = {}): string[] {
  return Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
}
