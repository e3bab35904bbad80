export * from '@peachgarden/kingdoms';
export { duelPack } from './modes/duel/pack.js';
export { identityPack } from './modes/identity/pack.js';

// Skills that more than one general has. A game takes only one definition of each, so a plugin lists these very ones.
export { mashu } from './standard/generals/shu/ma-chao.js';
export { yinghun } from './forest/sun-jian.js';
