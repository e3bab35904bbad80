export * from './rules/index.js';
export { flash } from './basic/flash.js';
export { kill } from './basic/kill.js';
export { peach } from './basic/peach.js';
export { duelPack } from './games/duel/pack.js';
export { identityPack } from './games/identity/pack.js';
