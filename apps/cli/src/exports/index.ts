export * from './engine.js';
export { builtinPacks, createRegistry } from '@peachgarden/packs';
