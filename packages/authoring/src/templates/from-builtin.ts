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

const CARDS = 'peachgarden/cards';
const CARDS_INDEX = 'packages/cards/src/index.ts';
const PUBLIC: Texts = { '@peachgarden/kingdoms': CARDS, '@peachgarden/engine': 'peachgarden' };
/** A file that defines a plugin of a type imports one of these. */
const DEFINERS: Readonly<Record<PluginType, readonly string[]>> = {
  card: ['defineCard'],
  player: ['definePlayer'],
  opponent: ['defineOpponent'],
  game: ['defineGame', 'defineMode', 'injectable'],
};
const PART_DEFINERS = ['defineSkill', 'defineMark', 'definePile'];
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

/** A file, followed by all that it imports from beside it. What the package exports is imported from there instead. */
function withNeighbours(sources: Texts, main: Revision): Map<string, Revision | undefined> {
  const shared = new Revision(sources, CARDS_INDEX).all('ExportSpecifier').map(({ exported }) => nameOf(exported));
  const files = new Map<string, Revision | undefined>([[main.path, main]]);
  for (const file of files.values()) {
    for (const node of file?.nodes ?? []) {
      if (!file || !('source' in node) || node.source?.type !== 'StringLiteral') continue;
      const { source } = node;
      const isShared =
        node.type === 'ImportDeclaration' && node.specifiers.every((it) => shared.includes(it.local.name));
      const [subpath, path] = [isShared ? CARDS : PUBLIC[source.value], file.fileOf(source.value)];
      if (subpath) file.replace(source, `'${subpath}'`);
      else if (path && !files.has(path))
        files.set(path, path.endsWith('.ts') ? new Revision(sources, path) : undefined);
    }
  }
  return files;
}

/** The new id of the plugin, and of each skill, mark and pile that its file defines, by the old. */
function newIds(file: Revision, original: Plugin, id: string): Texts {
  const parts = file.fields('id').filter(({ field }) => {
    const call = file.parent(file.parent(field) as Node);
    return call?.type === 'CallExpression' && PART_DEFINERS.includes(nameOf(call.callee) ?? '');
  });
  return { ...Object.fromEntries(parts.map(({ value: { value } }) => [value, `${id}-${value}`])), [original.id]: id };
}

/** Changes ids where they are given, where a part is asked for by its id, and where they begin the key of a text. */
function reviseIds(files: readonly Revision[], ids: Texts, type: PluginType, original: Plugin): void {
  // A basic card keeps answering to its original's id, and a game's may also name a role.
  const refersToItself = type === 'opponent' || (type === 'card' && (original as Card).kind !== 'basic');
  for (const [index, file] of files.entries()) {
    const given: Node[] = file.fields('id').map(({ value }) => value);
    for (const node of [...file.all('StringLiteral'), ...file.all('TemplateElement')]) {
      const [old = '', ...key] = (typeof node.value === 'string' ? node.value : node.value.raw).split('.');
      const asked = old === original.id ? refersToItself : file.parent(node)?.type === 'CallExpression';
      if (!Object.hasOwn(ids, old) || !(key.length || (index === 0 && (asked || given.includes(node))))) continue;
      const start = (node.start ?? 0) + (node.type === 'StringLiteral' ? 1 : 0);
      file.replace({ start, end: start + old.length }, ids[old] as string);
    }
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
  const revised = [...copied.values()].flatMap((file) => file ?? []);
  const ids = newIds(main, original, id);
  reviseIds(revised, ids, type, original);
  reviseFields(main, node, original as Card);
  for (const file of revised) {
    // The plugin's own names come last in a file, after those of its skills and marks.
    for (const { name } of Object.values(original.text)) {
      const last = file.fields('name', name).at(-1);
      if (last) file.replace(last.value, `'${titleOf(id)}'`);
    }
  }
  const [name, inList] = exportOf(main, node);
  const identifier = identifierOf(id, type, (word) => NAMES_IN_TESTS.includes(word) || main.mentions(word).length);
  const draft = { type, id, identifier };
  const test = (entry: string): string => copyTest(scenario, { ...draft, ids }, original, `./${entry}.js`);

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
