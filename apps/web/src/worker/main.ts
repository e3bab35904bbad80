// The worker of the built-in games. It holds only the parts of the engine that they use.
import { loaders, manifest } from 'virtual:manifest';
import { parts } from 'virtual:parts';
import { lazyRegistry } from './packs.js';
import { serve } from './serve.js';

serve({
  library: async (full) => (full ? (await import('virtual:data/library')).default : manifest.home),
  registry: lazyRegistry(manifest, loaders, parts),
  parts,
});
