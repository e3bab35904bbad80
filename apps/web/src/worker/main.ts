// The worker of the built-in games. It holds only the parts of the engine that they use.
import { loaders, manifest } from 'virtual:manifest';
import { lazyPacks } from './packs.js';
import { serve } from './serve.js';

serve(lazyPacks(manifest, loaders));
