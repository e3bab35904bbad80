// What the checking scripts share.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The top of the checkout. */
export const root = fileURLToPath(new URL('..', import.meta.url));

/** A user's environment in a folder: its installed commands, and nothing that a script runner added. */
export function userEnv(folder) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig)$)|pnpm_|init_cwd$|node_path$)/i.test(name),
  );
  const path = [join(folder, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  return { ...Object.fromEntries(inherited), PATH: path, LC_ALL: 'C.UTF-8', NO_COLOR: '1' };
}

/** Runs a shell command with no input and gives its output. Throws, with all that it printed, if it fails. */
export function sh(command, cwd, env = userEnv(cwd)) {
  console.log(`$ ${command}`);
  const options = { cwd, env, shell: true, encoding: 'utf8', input: '', maxBuffer: 2 ** 28, timeout: 20 * 60_000 };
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

/** Type-checks files in a folder as a strict project would, and writes each one's JavaScript beside it. */
export function compile(folder, files) {
  const flags = '--strict --module nodenext --target es2022 --skipLibCheck --experimentalDecorators --ignoreConfig';
  const types = `--types node --typeRoots "${join(root, 'node_modules/@types')}"`;
  sh(`node "${join(root, 'node_modules/typescript/bin/tsc')}" ${flags} ${types} ${files.join(' ')}`, folder);
}
