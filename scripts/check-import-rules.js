// A rule that matches nothing passes in silence. So this plants one violation of each in a scratch workspace,
// and fails unless the rules report them all.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inScratchFolder, root } from './shell.js';

const PACKAGES = ['engine', 'kingdoms', 'cards', 'boards', 'ai', 'arena', 'packs'];

/** A file, what it imports, and the rule that this breaks. */
const VIOLATIONS = [
  ['packages/engine/src/a.ts', '@peachgarden/cards', 'engine-imports-nothing-of-ours'],
  ['packages/kingdoms/src/a.ts', '@peachgarden/cards', 'kingdoms-imports-engine'],
  ['packages/cards/src/a.ts', '@peachgarden/ai', 'cards-imports-engine-kingdoms'],
  ['packages/boards/src/a.ts', '@peachgarden/cards', 'boards-imports-engine'],
  ['packages/ai/src/a.ts', '@peachgarden/boards', 'ai-imports-engine'],
  ['packages/live/src/a.ts', '@peachgarden/packs', 'live-imports-engine-ai'],
  ['packages/authoring/src/c.ts', '@peachgarden/cards', 'authoring-imports-engine-kingdoms'],
  ['packages/arena/src/a.ts', '@peachgarden/packs', 'arena-imports-engine'],
  ['packages/packs/src/a.ts', '@peachgarden/arena', 'packs-imports-engine-cards-boards-ai'],
  ['packages/extra/src/a.ts', '@peachgarden/engine', 'every-package-has-a-rule'],
  ['packages/ai/src/b.ts', '../../../apps/web/src/a.js', 'packages-never-import-apps'],
  ['apps/web/src/a.ts', '../../cli/src/b.js', 'the-page-never-imports-node-code'],
  ['apps/web/src/b.ts', '../../server/src/a.js', 'the-page-never-imports-node-code'],
  ['apps/server/src/a.ts', '../../cli/src/b.js', 'the-server-imports-no-other-app'],
  ['packages/arena/src/b.ts', './node/a.js', 'only-the-cli-imports-the-arena-for-node'],
  ['packages/arena/src/c.ts', 'node:vm', 'node-modules-only-in-arena-and-cli'],
  ['packages/authoring/src/a.ts', 'node:path', 'node-modules-only-in-arena-and-cli'],
  ['packages/authoring/src/b.ts', 'esbuild', 'esbuild-is-passed-in'],
  ['packages/cards/src/b.ts', 'node:fs', 'node-modules-only-in-arena-and-cli'],
  ['packages/cards/src/c.ts', '../../engine/src/index.js', 'other-packages-only-by-their-exports'],
  ['packages/cards/src/d.ts', './d.test.js', 'source-never-imports-tests'],
  ['packages/cards/src/d.test.ts', './missing.js', 'every-import-resolves'],
  ['apps/cli/src/a.ts', './b.js', 'no-cycles'],
  ['packages/kingdoms/src/rules/damage.ts', './using.js', 'no-cycles'],
];

await inScratchFolder((folder) => {
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  mkdirSync(join(folder, 'node_modules/@peachgarden'), { recursive: true });
  for (const name of PACKAGES) {
    write(`packages/${name}/package.json`, JSON.stringify({ type: 'module', exports: { '.': './src/index.ts' } }));
    write(`packages/${name}/src/index.ts`, 'export {};');
    symlinkSync(join(folder, 'packages', name), join(folder, 'node_modules/@peachgarden', name), 'junction');
  }
  for (const [path, imported] of VIOLATIONS) write(path, `import '${imported}';`);
  write('packages/arena/src/node/a.ts', 'export {};');
  write('node_modules/esbuild/index.js', '');
  write('apps/cli/src/b.ts', "import './a.js';");
  write('packages/kingdoms/src/rules/using.ts', "import './damage.js';");

  const cruiser = join(root, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cruiser, '--config', join(root, '.dependency-cruiser.cjs'), 'packages', 'apps'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: 'utf8',
    env: { NO_COLOR: '1' },
  });
  assert.notEqual(status, 0, 'The import rules passed a workspace that breaks them.');
  for (const [path, , rule] of VIOLATIONS)
    assert(stdout.includes(`${rule}: ${path}`), `${rule} missed ${path}\n${stdout}${stderr}`);
});
console.log(`The import rules catch all ${VIOLATIONS.length} planted violations.`);
