export { bundlePack, inlined } from './pack.js';
export { pageHost } from './page-host.js';
