// The worker for a page with packs of its own. They may use any of the API and refer to any card, so it holds it all.
import { createRegistry } from '@peachgarden/packs';
import { describe } from './describe.js';
import { importPacks } from './plugins.js';
import { serve } from './serve.js';

let registry = createRegistry();

serve({
  home: () => describe(registry),
  registry: () => Promise.resolve(registry),
  async plug(urls, onRun) {
    registry = createRegistry(...(await importPacks(urls, onRun)));
  },
});
