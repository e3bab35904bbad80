// Reads the programs out of the user docs, today's and the released ones.
//
// A program is the `sh`, `ts` and `js` blocks of one page, from top to bottom. Other languages are only shown, and so is
// a block that follows `<!-- not run -->`. One that follows `<!-- types only -->` is type-checked and not run.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { read, root } from './shell.js';

const BLOCK = /^(?:<!-- (not run|types only) -->\s*)?```(\w*)[^\n]*\n(.*?)^```$/gms;

/** The paths of today's pages for users. */
export const USER_PAGES = [
  'README.md',
  'README.zh-CN.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md') && name !== 'architecture.md')
    .map((name) => `docs/${name}`),
];

/** Each command of a page as `{ language: 'sh', text }`, and each block of code with `run` as well. */
export function stepsOf(markdown) {
  return [...markdown.matchAll(BLOCK)].flatMap(([, marker, language, text]) => {
    if (marker === 'not run') return [];
    if (language === 'ts' || language === 'js') return { language, text, run: !marker };
    if (language !== 'sh') return [];
    const lines = text.replaceAll('\\\n', '').split('\n');
    return lines.map((line) => ({ language, text: line.replace(/(^|\s)#.*/, '').trim() })).filter((step) => step.text);
  });
}

/** The steps of each of today's pages, then those of each released page with a step that none of today's has. */
export function programs() {
  const today = USER_PAGES.map((name) => ({ name, steps: stepsOf(read(name)) }));
  const held = (step) => today.some(({ steps }) => steps.some((each) => isDeepStrictEqual(each, step)));
  const released = read('scripts/released/programs.md')
    .split(/^## /m)
    .slice(1)
    .map((section) => ({ name: `released ${/.*/.exec(section)[0]}`, steps: stepsOf(section) }))
    .filter(({ steps }) => !steps.every(held));
  // A translation has the steps of its original.
  const fresh = ({ steps }, index) => !today.slice(0, index).some((page) => isDeepStrictEqual(page.steps, steps));
  return [...today.filter((page, index) => page.steps.length && fresh(page, index)), ...released];
}
