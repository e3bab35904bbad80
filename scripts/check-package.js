// Packs the tarball, installs it outside the checkout, and uses it as the README tells people to.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkExamples } from './check-examples.js';
import { runPage } from './run-page.js';
import { compile, inScratchFolder, root, sh } from './shell.js';

/** The pages whose commands and code are run, unless others are named as arguments. */
const PAGES = [
  'README.md',
  'docs/command-line.md',
  'docs/library.md',
  'docs/records.md',
  'docs/plugins.md',
  'docs/rules.md',
  'docs/opponents.md',
  'docs/arena.md',
];

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const MATCH = `
import { Series, createRegistry } from 'peachgarden';
import { Registry } from 'peachgarden/engine';
const registry = createRegistry();
if (!(registry instanceof Registry)) throw new Error('Two subpaths have two copies of the engine.');
const board = await new Series(registry, { game: 'duel', opponents: ['eager'], seed: 1 }).play(10);
// @ts-expect-error If the declarations were missing or \`any\`, this line would compile.
const wrong: string = board.games;
console.log(board.games);
`;

function checkCommand(folder) {
  assert.equal(sh('peachgarden --version', folder).trim(), manifest.version);
  const { game, games, seats, draws } = JSON.parse(sh('peachgarden run duel --record duel.json --json', folder));
  assert.deepEqual([game, games, seats[0].wins + seats[1].wins + draws], ['duel', 1, 1]);
  const bot = '--bot mine="python3 node_modules/peachgarden/examples/bots/playouts.py"';
  assert.doesNotMatch(sh(`peachgarden run tic-tac-toe ${bot} --opponents mine,random`, folder), /forfeits/);
  assert.equal(JSON.parse(sh('peachgarden replay duel.json --json', folder)).verified, true);
}

function checkSubpaths(folder) {
  const subpaths = Object.keys(manifest.exports).filter((subpath) => /\.js$/.test(manifest.exports[subpath].default));
  const imports = subpaths.map((subpath, index) => {
    const name = `peachgarden${subpath.slice(1)}`;
    const typed = `const typed${index}: 0 extends 1 & typeof m${index} ? never : keyof typeof m${index} extends never ? never : true = true;`;
    return `import * as m${index} from '${name}';\n${typed}\nif (!Object.keys(m${index}).length) throw new Error('${name} is empty.');`;
  });
  writeFileSync(join(folder, 'subpaths.ts'), `${imports.join('\n')}\n${MATCH}`);
  compile(folder, ['subpaths.ts']);
  assert.equal(sh('node subpaths.js', folder).trim(), '10');
  console.log(`Imported, with types: ${subpaths.join(' ')}`);
}

await inScratchFolder(async (shelf) => {
  sh(`npx --yes ${manifest.packageManager} pack --pack-destination "${shelf}"`, root);
  const tarball = join(shelf, readdirSync(shelf)[0]);
  sh(`publint --strict "${tarball}"`, root);
  const installed = (work) =>
    inScratchFolder((folder) => {
      writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
      sh(`npm install --no-audit --no-fund --prefer-offline "${tarball}"`, folder);
      return work(folder);
    });
  await installed((folder) => {
    checkCommand(folder);
    checkSubpaths(folder);
  });
  if (process.argv.length <= 2 || process.argv.includes('docs/plugins.md')) await installed(checkExamples);
  for (const page of process.argv.length > 2 ? process.argv.slice(2) : PAGES)
    await installed((folder) => runPage(page, folder));
});
console.log('The package works outside the checkout.');
