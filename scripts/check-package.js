// Packs the tarball, installs it once outside the checkout, and uses it as the docs tell people to, and as they told them.
// Arguments narrow it to the parts whose names hold one of them: `docs/library.md`, `released`, `examples`.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkExamples } from './check-examples.js';
import { checkNames } from './check-names.js';
import { programs } from './pages.js';
import { runPage, whileServing } from './run-page.js';
import { inScratchFolder, manifest, root, sh, subfolder, tsc } from './shell.js';

const MATCH = `
import { Series, createRegistry } from 'peachgarden';
import { Registry } from 'peachgarden/engine';
const registry = createRegistry();
if (!(registry instanceof Registry)) throw new Error('Two subpaths have two copies of the engine.');
const board = await new Series(registry, { game: 'duel', opponents: ['eager'], seed: 1 }).play(10);
// @ts-expect-error If the declarations were missing or \`any\`, this line would compile.
const wrong: string = board.games;
if (board.games !== 10) throw new Error('The series was cut short.');
`;

function install(folder) {
  sh(`npm pack --pack-destination "${folder}"`, root);
  const [tarball] = readdirSync(folder);
  sh(`publint --strict "${join(folder, tarball)}"`, root);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  // With no install script, nothing can be compiled.
  sh(`npm install --ignore-scripts --no-audit --no-fund --prefer-offline ./${tarball}`, folder);
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  const notices = readFileSync(join(folder, 'node_modules/peachgarden/apps/cli/dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  assert.doesNotMatch(`${Object.keys(packages)} ${notices}`, /@pm2\/io/);
}

async function checkCommand(folder) {
  assert.equal(sh('peachgarden --version', folder).trim(), manifest.version);
  const { game, games, seats, draws } = JSON.parse(sh('peachgarden run duel --record duel.json --json', folder));
  assert.deepEqual([game, games, seats[0].wins + seats[1].wins + draws], ['duel', 1, 1]);
  const bot = '--bot mine="python3 ../node_modules/peachgarden/examples/bots/playouts.py"';
  assert.doesNotMatch(sh(`peachgarden run tic-tac-toe ${bot} --opponents mine,random`, folder), /forfeits/);
  assert.equal(JSON.parse(sh('peachgarden replay duel.json --json', folder)).verified, true);
  await whileServing('peachgarden serve', folder, async (address) =>
    assert.equal((await (await fetch(new URL('health', address))).json()).status, 'ok'),
  );
}

/** A program that fails, or does not compile, unless every subpath has both code and types. */
function subpathsProgram() {
  const subpaths = Object.keys(manifest.exports).filter((subpath) => manifest.exports[subpath].types);
  const imports = subpaths.map((subpath, index) => {
    const name = `peachgarden${subpath.slice(1)}`;
    const typed = `const typed${index}: 0 extends 1 & typeof m${index} ? never : keyof typeof m${index} extends never ? never : true = true;`;
    return `import * as m${index} from '${name}';\n${typed}\nif (!Object.keys(m${index}).length) throw new Error('${name} is empty.');`;
  });
  return { name: 'subpaths', steps: [{ language: 'ts', text: `${imports.join('\n')}\n${MATCH}`, run: true }] };
}

/** Type-checks files as a strict project would. One run for all reads the declarations once. */
function checkTypes(files, folder) {
  const types = { types: ['node'], typeRoots: [join(root, 'node_modules/@types')], skipLibCheck: true };
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2022',
    experimentalDecorators: true,
    ...types,
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  if (files.length) tsc('--noEmit', folder);
}

const wanted = process.argv.slice(2);
const failed = [];

await inScratchFolder(async (installed) => {
  const typed = [];
  const parts = [
    ['command', checkCommand],
    ['names and links', checkNames],
    ...[subpathsProgram(), ...programs()].map(({ name, steps }) => [
      name,
      async (folder) => typed.push(...(await runPage(steps, folder))),
    ]),
    ['examples', () => checkExamples(installed)],
  ].filter(([name]) => wanted.length === 0 || wanted.some((word) => name.includes(word)));
  assert(parts.length, `No part is named by: ${wanted.join(' ')}`);

  install(installed);
  for (const [name, check] of [...parts, ['types', (folder) => checkTypes(typed, folder)]]) {
    console.log(`\n${name}`);
    try {
      await check(subfolder(installed, name));
    } catch (error) {
      console.error(error.message);
      failed.push(name);
    }
  }
});
console.log(failed.length ? `\nFailed: ${failed.join(', ')}` : '\nThe package works outside the checkout.');
process.exitCode = failed.length ? 1 : 0;
