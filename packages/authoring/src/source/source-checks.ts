import type { CallExpression } from '@babel/types';
import { LoadError } from '../load/load-error.js';
import type { Reference } from '../load/plugin-module.js';
import { nearest } from '../nearest.js';
import { isOurs } from './find.js';
import { tableMethod } from './forgotten-yield.js';
import { nameOf } from './source.js';
import type { Source } from './source.js';

/** Each module of this package that a plugin may import, such as `peachgarden/cards`, in the running copy. */
export type Api = ReadonlyMap<string, () => Promise<object> | object>;

const DEFINERS = ['defineCard', 'definePlayer', 'defineOpponent', 'defineGame', 'definePack'];

/** The table's methods that name a card or a trait, with the place of that argument. */
const NAMING = new Map([
  ['askToPlay', { index: 1, trait: true }],
  ['askToUse', { index: 1, trait: true }],
  ['awaits', { index: 1, trait: false }],
  ['canTarget', { index: 1, trait: false }],
  ['canUse', { index: 1, trait: false }],
  ['virtual', { index: 0, trait: false }],
  ['use', { index: 0, trait: false }],
]);

/** Throws `LoadError` for a plugin that is defined and then forgotten, and so would be missing without a word. */
export function checkExported(source: Source): void {
  for (const node of source.all('VariableDeclarator')) {
    const name = nameOf(node.id);
    const defines = node.init?.type === 'CallExpression' && DEFINERS.includes(nameOf(node.init.callee) ?? '');
    const top = source.parent(source.parent(node) ?? node)?.type === 'Program';
    if (name && defines && top && source.mentions(name).length === 1) {
      throw new LoadError({ where: source.where(node) }, { key: 'load.unexported', params: { name } });
    }
  }
}

/** Throws `LoadError` for an import of a missing file, or of something that this package does not export. */
export async function checkImports(source: Source, api: Api): Promise<void> {
  const exportsOf = async (name: string): Promise<string[]> => Object.keys((await api.get(name)?.()) ?? {});
  for (const { node, specifier, path } of source.imports) {
    const refuse = (key: string, params = {}): LoadError =>
      new LoadError({ where: source.where(node) }, { key, params: { name: specifier, from: specifier, ...params } });
    if (specifier.startsWith('.') && !path) throw refuse('load.no-import');
    if (!isOurs(specifier) || specifier.endsWith('.json')) continue;
    if (!api.has(specifier)) throw refuse('load.no-subpath', { known: [...api.keys()] });
    const known = await exportsOf(specifier);
    for (const imported of node.type === 'ImportDeclaration' ? node.specifiers : []) {
      const name = imported.type === 'ImportSpecifier' ? nameOf(imported.imported) : undefined;
      // TypeScript may import a type without saying so, and then no code mentions it.
      const typed = source.path.endsWith('ts') && source.mentions(imported.local.name).length < 2;
      if (name === undefined || known.includes(name) || typed) continue;
      for (const other of ['peachgarden/cards', 'peachgarden', 'peachgarden/testing']) {
        if ((await exportsOf(other)).includes(name)) throw refuse('load.other-export', { name, other });
      }
      throw refuse('load.no-export', { name, nearest: nearest(name, known) ?? '' });
    }
  }
}

function namedCard({ arguments: given }: CallExpression, index: number): string | undefined {
  const argument = given[index];
  const fields = argument?.type === 'ObjectExpression' ? argument.properties : [];
  const field = fields.find((node) => node.type === 'ObjectProperty' && nameOf(node.key) === 'card');
  const value = field?.type === 'ObjectProperty' ? field.value : argument;
  return value?.type === 'StringLiteral' ? value.value : undefined;
}

/** The cards and traits that a file asks the table for by name. */
export function referencesIn(source: Source): Reference[] {
  return source.all('CallExpression').flatMap((call) => {
    const naming = NAMING.get(tableMethod(source, call) ?? '');
    const name = naming && namedCard(call, naming.index);
    return naming && name !== undefined ? [{ name, trait: naming.trait, where: source.where(call) }] : [];
  });
}
