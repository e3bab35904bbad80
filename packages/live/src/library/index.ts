export { contentOf } from './content.js';
export { describe } from './describe.js';
export type * from './library.js';
