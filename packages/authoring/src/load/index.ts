export { nearest } from '../nearest.js';
export { LoadError, threw } from './load-error.js';
export type { Place } from './load-error.js';
export { loadPacks } from './load-packs.js';
export { loadMessages } from './messages.js';
export type { PluginModule, Reference } from './plugin-module.js';
export { tracePacks } from './trace.js';
