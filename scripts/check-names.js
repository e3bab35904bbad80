// Every subpath, command, option and link that the docs name must exist, and so must every option that was released.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { slug } from 'github-slugger';
import { USER_PAGES } from './pages.js';
import { manifest, read, root, sh } from './shell.js';

const PAGES = [...USER_PAGES, 'docs/architecture.md', 'CONTRIBUTING.md', 'CHANGELOG.md'];
const BLOCK = /^```(\w*)[^\n]*\n(.*?)^```$/gms;
const OPTION = /(?<=^|[ [])--[a-z][\w-]*/g;
const CALL = /(?:^|[|&] +)(?:(?:npx )?peachgarden|npm start --) ([a-z][\w-]*)((?:"[^"]*"|[^|&#"])*)/g;

/** The options of each command, as its help lists them. */
function optionsOfCommands(folder) {
  const listed = (words) => sh(`peachgarden ${words} --help`, folder);
  const commands = listed('').match(/(?<=^Commands.*\n(?: .*\n)* {2})[a-z]+/gm);
  return new Map(commands.map((name) => [name, listed(name).match(/(?<=^ +(-\w, )?)--[\w-]+/gm)]));
}

function* wrongNames(text, options) {
  const lines = [...text.matchAll(BLOCK)].flatMap(([, language, code]) => (language === 'sh' ? code.split('\n') : []));
  const prose = text.replace(BLOCK, '');
  const quoted = (part) => [...part.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
  const listed = (prose.match(/\bsubpaths? (`\w+`(,| and| or)?\s*)+/g) ?? []).flatMap(quoted);
  const imported = text.match(/(?<=[`'"]peachgarden\/)[\w/.-]+(?=[`'"])/g) ?? [];
  for (const subpath of [...listed, ...imported]) if (!manifest.exports[`./${subpath}`]) yield `peachgarden/${subpath}`;

  for (const code of [...lines, ...quoted(prose)]) {
    const [first = ''] = code.split(' ');
    const call = options.has(first) ? `peachgarden ${code}` : code;
    for (const [, command, rest] of call.matchAll(CALL)) {
      if (!options.has(command)) yield `peachgarden ${command}`;
      for (const option of rest.replace(/"[^"]*"/g, '').match(OPTION) ?? [])
        if (options.get(command)?.includes(option) === false) yield `peachgarden ${command} ${option}`;
    }
    // An option that stands alone must be some command's. Those of CSS begin with --pg-.
    if (/^--(?!pg-)[a-z][\w-]*$/.test(first) && ![...options.values()].flat().includes(first)) yield first;
  }
}

function* brokenLinks(page) {
  for (const [, path, anchor] of read(page)
    .replace(BLOCK, '')
    .matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    const headings = () => (read(target).match(/(?<=^#+ ).*/gm) ?? []).map((heading) => slug(heading));
    if (!existsSync(join(root, target)) || (anchor && !headings().includes(anchor))) yield `${path}#${anchor ?? ''}`;
  }
}

/** Asks the command that is installed above `folder`. */
export function checkNames(folder) {
  const options = optionsOfCommands(folder);
  const planted = 'The subpaths `ai` and `table`. `peachgarden ran`, `run duel --gamez 2`, `--seeed N`, `--seed N`.';
  assert.equal([...wrongNames(planted, options)].length, 4, 'The check misses planted mistakes.');
  const released = Object.entries(JSON.parse(read('scripts/released/names.json')).commands);
  const wrong = [
    ...[...wrongNames(released.map((call) => `\`peachgarden ${call.join(' ')}\``).join(), options)].map(
      (name) => `A release had ${name}`,
    ),
    ...PAGES.flatMap((page) =>
      [...wrongNames(read(page), options), ...brokenLinks(page)].map((it) => `${page}: ${it}`),
    ),
  ];
  assert(!wrong.length, `These do not exist:\n${wrong.join('\n')}`);
}
