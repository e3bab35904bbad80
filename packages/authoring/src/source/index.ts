export { filesInMemory } from './files.js';
export type { Files } from './files.js';
export type { Target } from './find.js';
export { filesIn, findTarget, foldersAbove, installed, isCode, isOurs, moduleAt } from './find.js';
export { Loader } from './loader.js';
export { definedAt } from './locate.js';
export { Source, nameOf } from './source.js';
