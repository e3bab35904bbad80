export { inlined } from '../source/inlined.js';
export { bundlePack } from './pack.js';
