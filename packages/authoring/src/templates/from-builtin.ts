import type { Node } from '@babel/types';
import type { Card, Plugin, PluginType } from '@peachgarden/engine';
import { dirname, relative } from 'pathe';
import { nameOf } from '../source/source.js';
import { copyTest } from './copy-test.js';
import type { Scenario } from './copy-test.js';
import { Revision, identifierOf, titleOf } from './draft.js';
import type { Draft, Texts } from './draft.js';
import { refusal } from './messages.js';

/** What templates are made from. */
export interface Originals {
  /** The tutorial's files and the built-in plugins' sources, by their paths in the repository. */
  readonly sources: Texts;
  readonly scenario: Scenario;
}

const PUBLIC: Texts = { '@peachgarden/kingdoms': 'peachgarden/cards', '@peachgarden/engine': 'peachgarden' };
/** A file that defines a plugin of a type imports one of these. */
const DEFINERS: Readonly<Record<PluginType, readonly string[]>> = {
  card: ['defineCard'],
  player: ['definePlayer'],
  opponent: ['defineOpponent'],
  game: ['defineGame', 'defineMode', 'injectable'],
};
const NAMES_IN_TESTS = ['expect', 'test', 'scenario', 'registry', 'series'];

/** The file of a built-in, and in it the object or class that has its id, or else the call that is given it. */
function definition(sources: Texts, type: PluginType, id: string): [Revision, Node] {
  for (const [path, text] of Object.entries(sources)) {
    if (!path.startsWith('packages/') || !path.endsWith('.ts') || !text.includes(`'${id}'`)) continue;
    const file = new Revision(sources, path);
    if (!DEFINERS[type].some((name) => file.mentions(name).length)) continue;
    const own = file.fields('id', id).at(-1)?.field;
    const calls = file.all('CallExpression').filter((call) => file.parent(call)?.type === 'ArrayExpression');
    const node = own ? file.parent(own) : calls.find((call) => nameOf(call.arguments[0]) === id);
    if (node) return [file, node];
  }
  throw refusal('new.error.source', { id });
}

/** A file, followed by all that it imports from beside it, each with its imports of the engine made public. */
function withNeighbours(sources: Texts, main: Revision): Map<string, Revision | undefined> {
  const files = new Map<string, Revision | undefined>([[main.path, main]]);
  for (const file of files.values()) {
    for (const node of file?.nodes ?? []) {
      const from = 'source' in node && node.source?.type === 'StringLiteral' ? node.source : undefined;
      if (!file || !from) continue;
      const path = file.fileOf(from.value);
      if (PUBLIC[from.value]) file.replace(from, `'${PUBLIC[from.value]}'`);
      if (path && !files.has(path)) files.set(path, path.endsWith('.ts') ? new Revision(sources, path) : undefined);
    }
  }
  return files;
}

/** Gives the plugin its new id, and a new id to each of its skills, marks and piles. */
function reviseIds(file: Revision, type: PluginType, original: Plugin, id: string): void {
  const ids = file.fields('id').map(({ value }) => value);
  const refersToItself = type === 'opponent' || (type === 'card' && (original as Card).kind !== 'basic');
  for (const node of file.all('StringLiteral')) {
    const own = node.value === original.id;
    if (own ? refersToItself || ids.includes(node) : type !== 'game' && ids.includes(node))
      file.replace(node, own ? `'${id}'` : `'${id}-${node.value}'`);
  }
}

/** Makes sure that the copy of a card is dealt, and that of a general offered. */
function reviseFields(file: Revision, node: Node, { id, kind, copies = [] }: Card): void {
  const fields = node.type === 'ObjectExpression' ? node.properties : [];
  const hasTraits = fields.some((field) => 'key' in field && nameOf(field.key) === 'traits');
  for (const [index, field] of fields.entries()) {
    if (field.type !== 'ObjectProperty') continue;
    const withComments = { start: fields[index - 1]?.end, end: field.end };
    const name = nameOf(field.key);
    if (name === 'reserved') file.replace(withComments, '');
    if (name === 'copies' && !Array.isArray(copies)) {
      const [list = []] = Object.values(copies) as (readonly string[])[];
      file.replace(withComments, `,\n  copies: ['${list.slice(0, 4).join("', '")}']`);
    }
    // A basic card keeps answering to its original's id.
    if (kind !== 'basic') continue;
    if (name === 'traits') file.code.appendLeft((field.value.start ?? 0) + 1, `'${id}', `);
    if (name === 'kind' && !hasTraits) file.code.appendLeft(field.end ?? 0, `,\n  traits: ['${id}']`);
  }
}

/** The name under which a definition is exported, and whether that is a list which has it among others. */
function exportOf(file: Revision, node: Node, inList = false): [name: Node, inList: boolean] {
  if ('id' in node && node.id) return [node.id, inList];
  return exportOf(file, file.parent(node) as Node, inList || node.type === 'ArrayExpression');
}

/** A built-in plugin's source under another name: one file if it is one, and otherwise a folder with an index. */
export function fromBuiltin({ sources, scenario }: Originals, type: PluginType, id: string, original: Plugin): Draft {
  const [main, node] = definition(sources, type, original.id);
  const copied = withNeighbours(sources, main);
  reviseIds(main, type, original, id);
  reviseFields(main, node, original as Card);
  for (const file of copied.values()) {
    // The plugin's own names come last in a file, after those of its skills and marks.
    for (const { name } of Object.values(original.text)) {
      const last = file?.fields('name', name).at(-1);
      if (last) file?.replace(last.value, `'${titleOf(id)}'`);
    }
  }
  const [name, inList] = exportOf(main, node);
  const identifier = identifierOf(id, type, (word) => NAMES_IN_TESTS.includes(word) || main.mentions(word).length);
  const draft = { type, id, identifier };
  const test = (entry: string): string => copyTest(scenario, draft, original, `./${entry}.js`);

  if (copied.size === 1) {
    main.replace(name, identifier);
    return { ...draft, entry: `${id}.ts`, files: { [`${id}.ts`]: String(main.code), [`${id}.test.ts`]: test(id) } };
  }
  let root = dirname(main.path);
  while (![...copied.keys()].every((path) => path.startsWith(`${root}/`))) root = dirname(root);
  const [exported, source] = [nameOf(name), `./${relative(root, main.path).replace(/\.ts$/, '.js')}`];
  const index = inList
    ? `import { ${exported} } from '${source}';\n\nexport const ${identifier} = ${exported}.find(({ id }) => id === '${id}')!;\n`
    : `export { ${exported} as ${identifier} } from '${source}';\n`;
  const files: Record<string, string> = {};
  for (const [path, file] of copied)
    files[`${id}/${relative(root, path)}`] = String(file?.code ?? sources[path.slice(1)]);
  Object.assign(files, { [`${id}/index.ts`]: index, [`${id}/index.test.ts`]: test('index') });
  return { ...draft, entry: `${id}/index.ts`, files };
}
