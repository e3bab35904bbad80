export * from '@peachgarden/kingdoms';
export { duelPack } from './modes/duel/pack.js';
export { identityPack } from './modes/identity/pack.js';
