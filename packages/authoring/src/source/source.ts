import { parse } from '@babel/parser';
import type { Node, StringLiteral } from '@babel/types';
import { dirname, resolve } from 'pathe';
import { LoadError } from '../load/load-error.js';
import type { Files } from './files.js';
import { moduleAt } from './find.js';

/** The parts of a syntax tree that only describe types, and the comments. */
const NOT_CODE = /^(typeAnnotation|returnType|(superT|t)ype(Parameters|Arguments)|implements|loc|extra|.*Comments)$/;
const TYPE_DECLARATIONS = ['TSInterfaceDeclaration', 'TSTypeAliasDeclaration', 'TSDeclareFunction'];

/** A module that a source file imports. */
export interface Import {
  readonly node: Node;
  readonly specifier: string;
  /** For a relative import, the file, if there is one. */
  readonly path: string | undefined;
}

/** Every file of an author's that has been read, by its path. */
export type Sources = ReadonlyMap<string, Source>;

/** An author's file, parsed and not run. */
export class Source {
  /** Every node that is code, parents first. */
  readonly nodes: Node[] = [];
  /** What messages call it. */
  readonly name: string;
  readonly text: string;
  readonly #parents = new Map<Node, Node>();

  /** Throws `LoadError`, with the line, for a syntax error. */
  constructor(
    private readonly files: Files,
    readonly path: string,
  ) {
    this.name = files.shown(path);
    const bytes = files.read(path);
    try {
      this.text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      throw new LoadError({ where: this.name }, { key: 'load.encoding' });
    }
    try {
      const { program } = parse(this.text, {
        sourceType: path.endsWith('.cjs') ? 'commonjs' : 'module',
        plugins: ['decorators-legacy', ...(path.endsWith('ts') ? (['typescript'] as const) : [])],
        attachComment: false,
      });
      this.#visit(program);
    } catch (error) {
      const { message, loc, reasonCode } = error as Error & { loc?: { line: number }; reasonCode?: string };
      const where = this.name + (loc ? `:${loc.line}` : '');
      const stray = reasonCode?.startsWith('Yield') || message.includes("'yield'");
      const reason = message.replace(/ \(\d+:\d+\)$/, '');
      throw new LoadError({ where }, stray ? { key: 'load.no-generator' } : { key: 'load.syntax', params: { reason } });
    }
  }

  /** The modules that it loads when it runs. */
  get imports(): Import[] {
    return this.nodes.flatMap((node) => {
      const typeOnly = ('importKind' in node && node.importKind) || ('exportKind' in node && node.exportKind);
      const dynamic = node.type === 'CallExpression' && node.callee.type === 'Import' ? node.arguments[0] : undefined;
      const named = 'source' in node ? node.source : dynamic;
      if (named?.type !== 'StringLiteral' || typeOnly === 'type') return [];
      return [{ node, specifier: named.value, path: this.fileOf(named.value) }];
    });
  }

  /** The file that a relative import means here. */
  fileOf(specifier: string): string | undefined {
    return specifier.startsWith('.') ? moduleAt(this.files, resolve(dirname(this.path), specifier)) : undefined;
  }

  /** The nodes of one type. */
  all<Type extends Node['type']>(type: Type): Extract<Node, { type: Type }>[] {
    return this.nodes.filter((node): node is Extract<Node, { type: Type }> => node.type === type);
  }

  parent(node: Node): Node | undefined {
    return this.#parents.get(node);
  }

  /** The places where a name is declared or used, which leaves out fields that happen to have it. */
  mentions(name: string): Node[] {
    return this.all('Identifier').filter((node) => {
      const parent = this.parent(node) as Node & { key?: Node; property?: Node; imported?: Node; computed?: boolean };
      const field = !parent.computed && [parent.key, parent.property, parent.imported].includes(node);
      return node.name === name && !field;
    });
  }

  /** The fields of objects and classes that are given a string, as in `id: 'ambush'`. */
  fields(name: string, text?: string): { readonly field: Node; readonly value: StringLiteral }[] {
    return this.all('StringLiteral').flatMap((value) => {
      const field = this.parent(value);
      const named = field && 'key' in field && field.key !== value && nameOf(field.key) === name;
      return named && value.value === (text ?? value.value) ? [{ field, value }] : [];
    });
  }

  /** Such as `ambush.ts:12`. */
  where(node: Node): string {
    return `${this.name}:${node.loc?.start.line ?? 1}`;
  }

  #visit(node: Node): void {
    if (TYPE_DECLARATIONS.includes(node.type)) return;
    this.nodes.push(node);
    for (const [field, value] of Object.entries(node)) {
      if (NOT_CODE.test(field)) continue;
      for (const child of [value].flat() as (Node | null | undefined)[]) {
        if (typeof child?.type !== 'string') continue;
        this.#parents.set(child, node);
        this.#visit(child);
      }
    }
  }
}

/** The name that an identifier, or a field's key, spells. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'PrivateName') return `#${node.id.name}`;
  return node?.type === 'Identifier' ? node.name : node?.type === 'StringLiteral' ? node.value : undefined;
}
