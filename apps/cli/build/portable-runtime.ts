import type { Rolldown } from 'tsdown';

const IMPORT = 'import { createRequire } from "node:module";';
const ON_FIRST_USE =
  'const createRequire = (url) => (id) => process.getBuiltinModule("module").createRequire(url)(id);';

/**
 * Every file shares the bundler's helpers, one of which imports `node:module` for the command's sake.
 * Without that import, the engine and the packs also load in a browser.
 */
export const portableRuntime: Rolldown.Plugin = {
  name: 'portable-runtime',
  renderChunk: (code, { name }) => (name === 'rolldown-runtime' ? code.replace(IMPORT, ON_FIRST_USE) : null),
};
