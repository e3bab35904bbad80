export { checkMessages } from './messages.js';
export type { Placed } from './place.js';
export { PluginCheck } from './plugin-check.js';
export type { Totals } from './plugin-check.js';
