// Runs the steps of a page in one folder, below the one where the package is installed.
//
//   sh      Each line must exit 0. `npm start` runs in the checkout. A server must answer at the address that it prints.
//           Other `npm` scripts need only exist, and getting the package (git clone, cd, npm install) has been done.
//   ts, js  Saved under the name in a first-line comment such as `// ambush.ts`, and run.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { manifest, root, sh, userEnv } from './shell.js';

const SERVER = /^(?:npm start --|(?:npx )?peachgarden) (web|serve)\b(?!.*--out)/;
/** It would play until it has a verdict. */
const OPEN_ENDED = /^peachgarden compare\b(?!.*--games).*/;
const SET_UP = /^(git clone|cd|npm (install|i|pack)|pnpm (install|pack))\b/;
const TO_JAVASCRIPT = { compilerOptions: { target: 'es2022', module: 'esnext', experimentalDecorators: true } };

/** Starts a server on a free port of loopback, does some work with the address that it prints, and stops it. */
export async function whileServing(line, folder, work) {
  const command = `${line} --host 127.0.0.1 --port 0`;
  console.log(`$ ${command}`);
  // In a group of its own, so that the server stops with whatever started it.
  const options = {
    cwd: folder,
    env: userEnv(folder),
    shell: true,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  };
  const server = spawn(command, options);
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
  if (script && script !== 'start') return assert(manifest.scripts[script], `There is no script for: ${line}`);
  const command = line.replace(/^npm start/, `npm --prefix "${root}" start`).replace(OPEN_ENDED, '$& --games 2');
  const answers = async (address) => assert.match(await (await fetch(address)).text(), /<html/i);
  await (SERVER.test(line) ? whileServing(command, folder, answers) : sh(command, folder));
}

/** A block may import earlier ones. Their JavaScript is removed again, or commands would take it for more plugins. */
function runCode(file, sources, folder) {
  const compiled = (path) => path.replace(/ts$/, 'js');
  for (const path of sources)
    writeFileSync(compiled(path), ts.transpileModule(readFileSync(path, 'utf8'), TO_JAVASCRIPT).outputText);
  sh(`node ${compiled(file)}`, folder);
  for (const path of sources) rmSync(compiled(path), { force: true });
}

/** Pages are run as they are written, so none may name an address, or a path outside its folder. */
function refuseOutside(steps) {
  for (const { language, text, run } of steps) {
    const outside = language === 'sh' ? /:\/\/|[\s=][/~]/.test(text) : run && /:\/\//.test(text);
    assert(!outside, `This would reach outside the check. Put <!-- not run --> before its block:\n${text}`);
  }
}

/** Runs a page's steps, and throws at the first that fails. Gives the TypeScript files, whose types are yet to check. */
export async function runPage(steps, folder) {
  refuseOutside(steps);
  // Pages name the examples by their path in the package.
  symlinkSync(join(folder, '../node_modules/peachgarden/examples'), join(folder, 'examples'), 'junction');
  const files = [];
  for (const [index, { language, text, run }] of steps.entries()) {
    if (language === 'sh') {
      await runLine(text, folder);
      continue;
    }
    const file = /^\/\/ ([\w.-]+\.m?[jt]s)\b/.exec(text)?.[1] ?? `block-${index}.${language}`;
    writeFileSync(join(folder, file), text);
    if (language === 'ts') files.push(join(folder, file));
    if (run) runCode(file, files, folder);
  }
  return files;
}
