export { LoadError } from './load-error.js';
export { loadPacks } from './load-packs.js';
export { loadMessages } from './messages.js';
export type { PluginModule } from './plugin-module.js';
export { tracePacks } from './trace.js';
