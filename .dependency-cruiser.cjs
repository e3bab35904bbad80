const TESTS = '\\.(test|fixture)\\.ts$|\\.config\\.ts$';

const ARENA_FOR_NODE = '^packages/arena/src/node/';

/** The one cycle, which is the game's own: a use asks for a response, which is a use. */
const GAME_RECURSION = '^packages/kingdoms/src/rules/(using|demand)\\.ts$';

/** The packages of ours that each may import. Apps may import any package. Only the command imports other apps. */
const MAY_IMPORT = {
  engine: [],
  kingdoms: ['engine'],
  cards: ['engine', 'kingdoms'],
  boards: ['engine'],
  ai: ['engine'],
  live: ['engine', 'ai'],
  arena: ['engine'],
  authoring: ['engine', 'kingdoms'],
  packs: ['engine', 'cards', 'boards', 'ai'],
};

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
      name: `${name}-imports-${allowed.join('-') || 'nothing-of-ours'}`,
      severity: 'error',
      from: { path: `^packages/${name}/`, pathNot: TESTS },
      to: { path: '^packages/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
    })),
    {
      name: 'every-package-has-a-rule',
      severity: 'error',
      from: { path: '^packages/', pathNot: `^packages/(${Object.keys(MAY_IMPORT).join('|')})/` },
      to: {},
    },
    {
      name: 'packages-never-import-apps',
      severity: 'error',
      from: { path: '^packages/' },
      to: { path: '^(apps|bench)/' },
    },
    {
      name: 'the-page-never-imports-node-code',
      severity: 'error',
      from: { path: '^apps/web/src/', pathNot: TESTS },
      to: { path: '^(apps/(cli|server)|bench)/' },
    },
    {
      name: 'the-server-imports-no-other-app',
      severity: 'error',
      from: { path: '^apps/server/' },
      to: { path: '^(apps|bench)/', pathNot: '^apps/server/' },
    },
    {
      name: 'only-the-cli-imports-the-arena-for-node',
      severity: 'error',
      from: { path: '^(packages/[^/]+|apps/web)/src/', pathNot: `${ARENA_FOR_NODE}|${TESTS}` },
      to: { path: ARENA_FOR_NODE },
    },
    {
      name: 'esbuild-is-passed-in',
      severity: 'error',
      from: { path: '^packages/', pathNot: TESTS },
      to: { path: 'node_modules/(esbuild|jiti)/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'node-modules-only-in-arena-and-cli',
      severity: 'error',
      from: { path: '^(packages/[^/]+|apps/web)/src/', pathNot: `${ARENA_FOR_NODE}|${TESTS}` },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'other-packages-only-by-their-exports',
      severity: 'error',
      from: { path: '^((?:packages|apps)/[^/]+)/src/' },
      to: { path: '^packages/', pathNot: '^$1/', dependencyTypes: ['local'] },
    },
    {
      name: 'source-never-imports-tests',
      severity: 'error',
      from: { pathNot: TESTS },
      to: { path: '\\.(test|fixture)\\.ts$' },
    },
    {
      name: 'no-cycles',
      comment: 'Imports of types alone run no code, so they may point back.',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] }, via: { pathNot: GAME_RECURSION } },
    },
    {
      name: 'every-import-resolves',
      comment: 'An import that cannot be followed would slip past every other rule.',
      severity: 'error',
      from: { path: '^(packages|apps)/' },
      to: { couldNotResolve: true, pathNot: '^virtual:|^peachgarden(/|$)' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|types|test-results)/|^bench/dist/' },
    tsPreCompilationDeps: true,
    // Without these, imports between workspace packages are silently missed.
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
