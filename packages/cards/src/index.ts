export * from './rules/index.js';
export { duelPack } from './games/duel/pack.js';
export { identityPack } from './games/identity/pack.js';
