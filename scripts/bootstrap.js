// Makes `npm start`, `npm test`, `npm run bench` and packing work with nothing but Node and npm.
// It runs before anything is installed, so it must import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined);
const { packageManager } = JSON.parse(read('package.json'));
const [VITEST, PLAYWRIGHT] = ['node_modules/vitest/vitest.mjs', 'e2e/run.js'];
const [task, ...args] = process.argv.slice(2);

// What npm was told about an outer install (global, production only, a prefix) must not reach the inner one.
const OUTER = /^npm_config_(global|location|prefix|local_prefix|omit|production|dry_run|json|install_links)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER.test(name)));
env.TURBO_TELEMETRY_DISABLED = '1';

/** Runs the pinned pnpm, and stops if it fails. What it printed is shown only then, on stderr. */
function pnpm(words) {
  const options = { cwd: root, env, shell: process.platform === 'win32', encoding: 'utf8', maxBuffer: 2 ** 28 };
  const installed = spawnSync('pnpm', ['--version'], options).stdout?.trim();
  const [command, ...first] = `pnpm@${installed}` === packageManager ? ['pnpm'] : ['npx', '--yes', packageManager];
  const { status, error, stdout, stderr } = spawnSync(command, [...first, ...words], options);
  if (status === 0) return;
  console.error([stdout, stderr, error?.message].filter(Boolean).join('\n'));
  process.exit(status ?? 1);
}

function install() {
  // pnpm writes this copy last, when an install has succeeded.
  if (read('node_modules/.pnpm/lock.yaml') === read('pnpm-lock.yaml') && read('node_modules/.modules.yaml')) return;
  console.error('Installing the dependencies and building. This takes about a minute, the first time only.');
  pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false']);
}

function build(workspace, ...tasks) {
  install();
  pnpm(['exec', 'turbo', 'run', ...tasks, `--filter=@peachgarden/${workspace}`, '--output-logs=errors-only']);
}

/** Runs a script in a folder of the checkout, and gives its exit code. */
function node(words, folder = '.') {
  return spawnSync(process.execPath, words, { cwd: join(root, folder), env, stdio: 'inherit' }).status ?? 1;
}

/** Runs a built program in this process, so that it has the terminal and its signals to itself. */
async function enter(path, words) {
  process.chdir(process.env.INIT_CWD ?? '.');
  process.argv = [process.execPath, join(root, path), ...words];
  await import(pathToFileURL(join(root, path)).href);
}

if (task === 'start') {
  build('cli', 'build');
  await enter('apps/cli/dist/cli.js', args.length ? args : ['demo']);
} else if (task === 'bench') {
  build('bench', 'build');
  await enter('bench/dist/main.js', args);
} else if (task === 'soak') {
  build('bench', 'build');
  await enter('bench/dist/soak.js', args);
} else if (task === 'figures') {
  build('cli', 'build');
  await enter('scripts/figures.js', args);
} else if (task === 'test') {
  build('bench', 'build');
  // Both run even if the first fails.
  process.exitCode = node([VITEST, 'run']) | node([PLAYWRIGHT], 'apps/web');
} else if (task === 'test:changed') {
  install();
  const { unit, browser } = (await import('./changed-tests.js')).changedTests(args[0]);
  if (unit.length + browser.length === 0) console.log('No changed file has tests near it.');
  // The tests of the apps run the built command.
  if (browser.length || unit.some((path) => /^apps\/(cli|server)\//.test(path))) build('cli', 'build');
  process.exitCode =
    (unit.length && node([VITEST, 'run', ...unit])) | (browser.length && node([PLAYWRIGHT, ...browser], 'apps/web'));
} else if (task === 'build' || !process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  // npm runs `prepare` to install from git. pnpm runs it on every install, the one above included.
  build('cli', 'build', 'types');
}
