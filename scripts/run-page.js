// Runs the fenced blocks of a Markdown page from top to bottom, in one folder where the package is installed.
//
//   sh      Each line must exit 0. `npm start` runs in the checkout. A server must answer at the address that it prints.
//           Other `npm` scripts need only exist, and getting the package (git clone, cd, npm install) has been done.
//   ts, js  Saved under the name in a first-line comment such as `// ambush.ts`, type-checked, and run.
//
// Other languages are only shown, and so is a block that follows the line `<!-- not run -->`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, root, sh, userEnv } from './shell.js';

const BLOCK = /^(<!-- not run -->\s*)?```(\w*)[^\n]*\n(.*?)^```$/gms;
const SERVER = /^(npm start --|(npx )?peachgarden) web\b(?!.*--out)/;
const SET_UP = /^(git clone|cd|npm (install|i|pack)|pnpm (install|pack))\b/;
const { scripts } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Starts a server, does some work with the address that it prints, and stops it. */
export async function whileServing(command, folder, work) {
  console.log(`$ ${command}`);
  // In a group of its own, so that the server stops with whatever started it.
  const options = {
    cwd: folder,
    env: userEnv(folder),
    shell: true,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  };
  const server = spawn(`${command} --no-open`, options);
  const exited = once(server, 'close');
  try {
    const address = await new Promise((resolve, reject) => {
      let printed = '';
      server.stdout.on('data', (text) => {
        const found = /http:\/\/127\.0\.0\.1:\d+\S*(?=\s)/.exec((printed += text));
        if (found) resolve(found[0]);
      });
      void exited.then(() => reject(new Error(`${command} ended without serving:\n${printed}`)));
      setTimeout(() => reject(new Error(`${command} printed no address.`)), 5 * 60_000).unref();
    });
    await work(address);
  } finally {
    if (server.exitCode === null && server.signalCode === null) process.kill(-server.pid);
    await exited;
  }
}

async function runLine(line, folder) {
  if (SET_UP.test(line)) return;
  const script = /^npm (?:run )?(\S+)/.exec(line)?.[1];
  if (script && script !== 'start') return assert(scripts[script], `There is no script for: ${line}`);
  const command = line.replace(/^npm start/, `npm --prefix "${root}" start`);
  const answers = async (address) => assert.match(await (await fetch(address)).text(), /<html/i);
  await (SERVER.test(line) ? whileServing(command, folder, answers) : sh(command, folder));
}

function runCode(language, code, fallbackName, folder) {
  const file = /^\/\/ ([\w-]+\.m?[jt]s)\b/.exec(code)?.[1] ?? `${fallbackName}.${language}`;
  const compiled = file.replace(/ts$/, 'js');
  writeFileSync(join(folder, file), code);
  if (compiled !== file) compile(folder, [file]);
  sh(`node ${compiled}`, folder);
  if (compiled !== file) rmSync(join(folder, compiled));
}

/** Runs one page, and throws at the first block that fails. */
export async function runPage(page, folder) {
  console.log(`\n${page}`);
  const blocks = [...readFileSync(join(root, page), 'utf8').matchAll(BLOCK)].filter(
    ([, skipped, language]) => !skipped && ['sh', 'ts', 'js'].includes(language),
  );
  assert(blocks.length, `${page} has nothing to run.`);
  for (const [index, [, , language, text]] of blocks.entries()) {
    if (language !== 'sh') runCode(language, text, `block-${index}`, folder);
    else {
      const lines = text.replaceAll('\\\n', '').split('\n');
      for (const line of lines.map((typed) => typed.replace(/(^|\s)#.*/, '').trim()))
        if (line) await runLine(line, folder);
    }
  }
}
