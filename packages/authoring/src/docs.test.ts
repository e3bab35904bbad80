import { readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { QUERIES, Table, WINDOWS } from '@peachgarden/kingdoms/inspect';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { SHAPES } from './load/shapes.js';

const ROOT = new URL('../../../', import.meta.url);
const read = (path: string): string => readFileSync(new URL(path, ROOT), 'utf8');

/** The name and the example in each row of one section of the reference. */
function rows(heading: string): { name: string; example: string }[] {
  const section = read('docs/plugin-reference.md').split(`\n## ${heading}\n`)[1]?.split('\n## ')[0] ?? '';
  return [...section.matchAll(/^\| `(\w+)` +\|[^|]+\| `(.+)` +\|$/gm)].map(([, name = '', example = '']) => ({
    name,
    example,
  }));
}

const members = (prototype: object, ...hidden: string[]): string[] =>
  Object.getOwnPropertyNames(prototype).filter((name) => name !== 'constructor' && !hidden.includes(name));

function typeErrors(code: string): string[] {
  const path = fileURLToPath(new URL('./reference.ts', import.meta.url)).replaceAll('\\', '/');
  const { compilerOptions } = JSON.parse(read('tsconfig.base.json')) as { compilerOptions: object };
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, '.');
  const host = ts.createCompilerHost(options);
  const readFile = host.readFile.bind(host);
  host.readFile = (name) => (name === path ? code : readFile(name));
  const program = ts.createProgram([path], options, host);
  const file = program.getSourceFile(path);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
    ({ start = 0, messageText }) =>
      `${code.slice(start, start + 40)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
  );
}

describe('the plugin reference', () => {
  const abilities = ['on', 'modify', 'converts', 'action'];
  const elsewhere = [...abilities, 'id', 'text', 'kind', 'replaces'];

  it.each([
    ['Timing windows', Object.keys(WINDOWS)],
    ['Queries', Object.keys(QUERIES)],
    ['Table operations', members(Table.prototype, 'step')],
    ['Reading the table', members(Object.getPrototypeOf(Table.prototype) as object, 'faceOf')],
    ['Card fields', Object.keys(SHAPES.card.shape).filter((name) => !elsewhere.includes(name))],
    ['Abilities', abilities],
  ])('has a row for each of the %s, with an example that uses it', (heading, names) => {
    expect(
      rows(heading)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(names.toSorted());
    for (const { name, example } of rows(heading)) expect(example).toMatch(new RegExp(`^${name}:|table\\.${name}\\b`));
  });

  it('has examples that type-check', { timeout: 600_000 }, () => {
    const fields = (type: string, heading: string): string[] =>
      rows(heading).map(({ example }) => `({ ${example} }) satisfies Partial<api.${type}>;`);
    const steps = [...rows('Table operations'), ...rows('Reading the table')].map(({ example }) => `{ ${example}; }`);
    const code = `import type * as api from '@peachgarden/kingdoms';
      declare const table: api.Table, user: api.Seat, target: api.Seat, aim: api.Aim, judgement: api.Judgement, damage: api.Damage, masks: api.Pile;
      declare const card: api.Handle, cards: api.Handle[], rage: api.MarkDefinition, chained: api.MarkDefinition, granary: api.Pile;
      declare const insight: api.SkillDefinition, feast: api.WindowDefinition<{ dishes: number }>, appetite: api.QueryDefinition<number, object>;
      ${[...fields('Triggers', 'Timing windows'), ...fields('Modifiers', 'Queries')].join('\n')}
      ${[...fields('CardDefinition', 'Card fields'), ...fields('Abilities', 'Abilities')].join('\n')}
      export function* effect() { ${steps.join('\n')} }
      table.draw('a mistake, to show that mistakes are found');`;
    expect(typeErrors(code)).toEqual([expect.stringContaining('a mistake')]);
  });
});

describe('the examples', () => {
  it('are what the tutorial shows', () => {
    const pages = ['plugins', 'extending', 'lessons'].map((page) => read(`docs/${page}.md`));
    const blocks = [...pages.join('').matchAll(/^```ts\n\/\/ (\S+)\n(.*?)^```$/gms)];
    expect(blocks.map(([, name]) => name)).toEqual([
      'ambush.ts',
      'ambush.test.ts',
      'veteran.ts',
      'gambler.ts',
      'sticks.ts',
      'drills.ts',
    ]);
    for (const [, name, code] of blocks) expect(code).toBe(read(`examples/tutorial/${name}`));
  });

  it('invent six cards and generals in about 40 lines each', () => {
    const names = readdirSync(new URL('examples/inventions/', ROOT)).filter((name) => /^[\w-]+\.ts$/.test(name));
    expect(names).toHaveLength(6);
    for (const name of names) expect(read(`examples/inventions/${name}`).split('\n').length, name).toBeLessThan(45);
  });
});
