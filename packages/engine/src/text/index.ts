// Everything needed to show text, for a page that should not load the rest of the engine.
export { ending } from './ending.js';
export * from './message.js';
export * from './safe-text.js';
export * from './translator.js';
export { engineMessages } from './messages.js';
export { stringifyRecord } from '../record/stringify.js';
