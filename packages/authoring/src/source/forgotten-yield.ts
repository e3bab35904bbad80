import type { CallExpression, Node } from '@babel/types';
import { Table } from '@peachgarden/kingdoms/inspect';
import { LoadError } from '../load/load-error.js';
import { nearest } from '../nearest.js';
import { nameOf } from './source.js';
import type { Source, Sources } from './source.js';

// A generator that is called and dropped never starts, so nothing can notice at run time. It shows in the source.

const OPERATIONS = Object.getOwnPropertyNames(Table.prototype);

/** The name of the table's method that a call is to, if it is to one. */
export function tableMethod(source: Source, { callee }: CallExpression): string | undefined {
  if (callee.type !== 'MemberExpression' || callee.computed) return undefined;
  const { object, property } = callee;
  if (nameOf(object.type === 'MemberExpression' ? object.property : object) !== 'table') return undefined;
  // A game of the author's own may have a table of its own.
  const ours = source.all('ImportDeclaration').some((node) => node.source.value === 'peachgarden/cards');
  return ours ? nameOf(property) : undefined;
}

/** The names by which a file can call generator functions: `helper`, `this.helper` or `helpers.helper`. */
function generatorsIn(source: Source): string[] {
  return source.nodes.flatMap((node) => {
    if (!('generator' in node && node.generator)) return [];
    const parent = source.parent(node);
    if (node.type === 'FunctionDeclaration') return nameOf(node.id) ?? [];
    if (parent?.type === 'VariableDeclarator') return nameOf(parent.id) ?? [];
    const holder = parent && source.parent(parent);
    const owners = ['this', ...(holder?.type === 'VariableDeclarator' ? [nameOf(holder.id)] : [])];
    return 'key' in node ? owners.map((owner) => `${owner}.${nameOf(node.key)}`) : [];
  });
}

function importedGenerators(source: Source, sources: Sources): string[] {
  return source.imports.flatMap(({ node, path }) => {
    const other = sources.get(path ?? '');
    if (node.type !== 'ImportDeclaration' || !other) return [];
    const theirs = generatorsIn(other);
    return node.specifiers.flatMap((specifier) => {
      const local = specifier.local.name;
      if (specifier.type === 'ImportNamespaceSpecifier') return theirs.map((name) => `${local}.${name}`);
      return specifier.type === 'ImportSpecifier' && theirs.includes(nameOf(specifier.imported) ?? '') ? [local] : [];
    });
  });
}

function calleeName({ callee }: CallExpression): string | undefined {
  if (callee.type !== 'MemberExpression') return nameOf(callee);
  return `${callee.object.type === 'ThisExpression' ? 'this' : nameOf(callee.object)}.${nameOf(callee.property)}`;
}

/** Whether a name also stands for something else in the file, so that a call to it proves nothing. */
function shadowed(source: Source, name: string): boolean {
  const declarations = source.mentions(name).filter((node) => {
    const parent = source.parent(node) as Node & { id?: Node; local?: Node; params?: Node[] };
    const unpacked = source.parent(parent)?.type === 'ObjectPattern';
    const imported = parent.type.startsWith('Import') && parent.local === node;
    return parent.id === node || imported || parent.params?.includes(node) || unpacked;
  });
  return declarations.length > 1;
}

/** Whether the value of an expression is thrown away or only tested, so that a generator there would never run. */
function dropped(source: Source, node: Node): boolean {
  const parent = source.parent(node);
  switch (parent?.type) {
    case 'ExpressionStatement':
    case 'UnaryExpression':
    case 'AwaitExpression':
    case 'BinaryExpression':
      return true;
    case 'YieldExpression':
      return !parent.delegate;
    case 'IfStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return parent.test === node;
    case 'ConditionalExpression':
      return parent.test === node || dropped(source, parent);
    case 'LogicalExpression':
      return (parent.operator === '&&' && parent.left === node) || dropped(source, parent);
    case 'ArrowFunctionExpression': {
      const call = source.parent(parent);
      return call?.type === 'CallExpression' && calleeName(call)?.endsWith('.forEach') === true;
    }
    case 'VariableDeclarator': {
      if (parent.id.type !== 'Identifier' || node.type !== 'CallExpression') return false;
      const uses = source.mentions(parent.id.name).filter((use) => use !== parent.id);
      return uses.length > 0 && uses.every((use) => dropped(source, use));
    }
    default:
      return false;
  }
}

/** Throws `LoadError` for a call to a table operation, or to a generator of the author's, that lacks its `yield*`. */
export function checkYields(source: Source, sources: Sources): void {
  const generators = [...generatorsIn(source), ...importedGenerators(source, sources)];
  for (const node of source.all('CallExpression')) {
    const operation = OPERATIONS.find((name) => name === tableMethod(source, node));
    const helper = generators.find((name) => name === calleeName(node) && !shadowed(source, name));
    const call = operation ? `table.${operation}` : helper;
    if (call && dropped(source, node)) {
      throw new LoadError({ where: source.where(node) }, { key: 'load.no-yield', params: { call } });
    }
  }
}

/** Throws `LoadError` for a `yield*` of an operation that the table lacks, which at run time is only "not iterable". */
export function checkOperations(source: Source, sources: Sources): void {
  for (const node of source.all('CallExpression')) {
    const name = source.parent(node)?.type === 'YieldExpression' && tableMethod(source, node);
    if (!name || name in Table.prototype) continue;
    // The author may have a `table` of their own.
    const defines = ({ nodes }: Source): boolean => nodes.some((it) => 'key' in it && nameOf(it.key) === name);
    if ([...sources.values()].some(defines)) continue;
    const params = { name, nearest: nearest(name, OPERATIONS) ?? '' };
    throw new LoadError({ where: source.where(node) }, { key: 'load.no-operation', params });
  }
}
