import { API_VERSION } from '@peachgarden/engine';
import { titleOf } from './draft.js';
import type { Draft, Texts } from './draft.js';

const FIRST_VERSION = '0.1.0';

function index(id: string, drafts: readonly Draft[]): string {
  const imports = drafts.map(
    ({ identifier, entry }) => `import { ${identifier} } from './${entry.replace(/ts$/, 'js')}';`,
  );
  const lists = drafts.map(({ type, identifier }) => `  ${type}s: [${identifier}],`);
  return `import { definePack } from 'peachgarden';
${imports.join('\n')}

export default definePack({
  id: '${id}',
  version: '${FIRST_VERSION}',
  api: ${API_VERSION},
${lists.join('\n')}
});
`;
}

function readme(id: string, main: string): string {
  return `# ${titleOf(id)}

A pack for Peach Garden. To play with it:

\`\`\`sh
npm install peachgarden ${id}
npx peachgarden web --plugin ${id}
\`\`\`

To add a plugin, run \`peachgarden new card NAME\` in this folder and list it in \`${main}\`. \`npm test\` checks the
pack, and \`npm publish\` shares it as it is, with no build step.
`;
}

/** The files of a package that holds some new plugins. */
export function packFiles(id: string, drafts: readonly Draft[], js: boolean, version: string): Texts {
  const main = js ? 'index.js' : 'index.ts';
  const manifest = {
    name: id,
    version: FIRST_VERSION,
    description: `${titleOf(id)}, a pack for Peach Garden`,
    keywords: ['peachgarden', 'peachgarden-pack'],
    type: 'module',
    exports: `./${main}`,
    scripts: { test: 'peachgarden check .', prepublishOnly: 'npm test' },
    // Whichever copy of the command loads the pack supplies the imports, so none has to be installed beside it.
    peerDependencies: { peachgarden: `>=${version}` },
    peerDependenciesMeta: { peachgarden: { optional: true } },
  };
  return {
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'README.md': readme(id, main),
    '.gitignore': 'node_modules/\ncheck-records/\n',
    '.npmignore': 'check-records/\ntsconfig.json\n*.tgz\n',
    'index.ts': index(id, drafts),
    ...Object.fromEntries(drafts.flatMap(({ files }) => Object.entries(files))),
  };
}
