// What the checking scripts share.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The top of the checkout. */
export const root = fileURLToPath(new URL('..', import.meta.url));

/** The text of a file in the checkout. */
export const read = (path) => readFileSync(join(root, path), 'utf8');

/** The `package.json` of the package that users install. */
export const manifest = JSON.parse(read('package.json'));

/** A user's environment in a folder: the commands installed there or above, and nothing that a script runner added. */
export function userEnv(folder) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig)$)|pnpm_|init_cwd$|node_path$)/i.test(name),
  );
  const bins = ['.', '..'].map((up) => join(folder, up, 'node_modules', '.bin'));
  const PATH = [...bins, process.env.PATH].join(delimiter);
  return { ...Object.fromEntries(inherited), PATH, LC_ALL: 'C.UTF-8', NO_COLOR: '1' };
}

/** Runs a shell command with no input and gives its output. Throws, with all that it printed, if it fails. */
export function sh(command, cwd) {
  console.log(`$ ${command}`);
  const limits = { maxBuffer: 2 ** 28, timeout: 20 * 60_000 };
  const options = { cwd, env: userEnv(cwd), shell: true, encoding: 'utf8', input: '', ...limits };
  const { status, stdout, stderr, error } = spawnSync(command, options);
  if (status !== 0) throw new Error(`${command} failed (${error?.message ?? `exit ${status}`}):\n${stdout}${stderr}`);
  return stdout;
}

/** Does some work in an empty folder outside the checkout, and removes it. */
export async function inScratchFolder(work) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'peachgarden-')));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Makes an empty folder inside another. */
export function subfolder(parent, name) {
  const folder = join(parent, name.replace(/\W+/g, '-'));
  mkdirSync(folder);
  return folder;
}

/** Runs the checkout's TypeScript compiler in a folder. */
export const tsc = (words, folder) => sh(`node "${join(root, 'node_modules/typescript-7/bin/tsc')}" ${words}`, folder);
