import { isUtf8 } from 'node:buffer';
import { dirname, resolve } from 'node:path';
import { parse } from '@babel/parser';
import type { Node } from '@babel/types';
import { LoadError } from '@peachgarden/authoring/load';
import { readBytes } from '../frame/files.js';
import { isCode, moduleAt, shownPath } from './find.js';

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

/** An author's file, parsed and not run. */
export class Source {
  /** Every node that is code, parents first. */
  readonly nodes: Node[] = [];
  readonly #parents = new Map<Node, Node>();

  /** Throws `LoadError`, with the line, for a syntax error. */
  constructor(readonly path: string) {
    const bytes = readBytes(path);
    if (!isUtf8(bytes)) throw new LoadError({ where: shownPath(path) }, { key: 'load.encoding' });
    try {
      const { program } = parse(new TextDecoder().decode(bytes), {
        sourceType: path.endsWith('.cjs') ? 'commonjs' : 'module',
        plugins: ['decorators-legacy', ...(path.endsWith('ts') ? (['typescript'] as const) : [])],
        attachComment: false,
      });
      this.#visit(program);
    } catch (error) {
      const { message, loc, reasonCode } = error as Error & { loc?: { line: number }; reasonCode?: string };
      const where = shownPath(path) + (loc ? `:${loc.line}` : '');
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
      const specifier = named.value;
      const path = specifier.startsWith('.') ? moduleAt(resolve(dirname(this.path), specifier)) : undefined;
      return [{ node, specifier, path }];
    });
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

  /** Such as `ambush.ts:12`. */
  where(node: Node): string {
    return `${shownPath(this.path)}:${node.loc?.start.line ?? 1}`;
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

/** Parses some modules and all that they import by relative paths. Files already in `sources` are not read again. */
export function readSources(entries: readonly string[], sources = new Map<string, Source>()): Map<string, Source> {
  for (const path of entries) {
    if (sources.has(path) || !isCode(path)) continue;
    const source = new Source(path);
    sources.set(path, source);
    readSources(
      source.imports.flatMap((imported) => imported.path ?? []),
      sources,
    );
  }
  return sources;
}

/** The name that an identifier, or a field's key, spells. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'PrivateName') return `#${node.id.name}`;
  return node?.type === 'Identifier' ? node.name : node?.type === 'StringLiteral' ? node.value : undefined;
}
