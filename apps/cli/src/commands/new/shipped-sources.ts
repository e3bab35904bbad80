import { readFileSync } from 'node:fs';
import type { Files } from './draft.js';

let shipped: Files | undefined;

/** The tutorial's files and the built-in plugins' sources, by their paths in the repository. */
export function shippedSources(): Files {
  return (shipped ??= JSON.parse(readFileSync(new URL('./sources.json', import.meta.url), 'utf8')) as Files);
}
