export { filesInMemory } from './files.js';
export type { Files } from './files.js';
export { filesIn, findTarget, foldersAbove, installed, isCode, isOurs, moduleAt } from './find.js';
export { Loader } from './loader.js';
export { Source, nameOf } from './source.js';
