// The worker for a page with packs of its own. They may use any of the API and refer to any card, so it holds it all.
import { createRegistry } from '@peachgarden/packs';
import type { PackSource } from '../protocol.js';
import { describe } from '@peachgarden/live/library';
import { editions } from './edition.js';
import { editionOf, thrownAt } from './pack-source.js';
import { importPacks } from './plugins.js';
import { serve } from './serve.js';

let registry = createRegistry();
let sources: readonly PackSource[] = [];

serve({
  library: () => Promise.resolve(describe(registry)),
  registry: () => Promise.resolve(registry),
  async plug(packs, onRun) {
    const urls = packs.map(({ url }) => url);
    registry = createRegistry(...(await importPacks(urls, onRun)));
    sources = packs;
    editions.set(registry, editionOf(sources));
  },
  thrownAt: (error) => thrownAt(error, sources),
});
