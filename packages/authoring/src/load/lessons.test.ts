import { readFileSync } from 'node:fs';
import { builtinPacks } from '@peachgarden/packs';
import { expect, it } from 'vitest';
import { loadPacks } from './load-packs.js';

const STORED = readFileSync(new URL('../../../packs/stored/lesson-1/pack.json', import.meta.url), 'utf8');

it.each([
  ['"version": 1', '"version": 2', 'lessons.0.version'],
  ['"hand": "flash"', '"hnad": "flash"', '"hand"'],
  ['"volley"', '"duelling"', 'Two lessons'],
])('refuses the stored lessons with %s changed to %s', (before, after, words) => {
  const exports = { default: JSON.parse(STORED.replace(before, after)) as unknown };
  expect(() => loadPacks([{ name: 'drills.js', exports }], builtinPacks)).toThrow(words);
});
