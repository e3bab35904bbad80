import type { Node } from '@babel/types';
import { nameOf } from './source.js';
import type { Source, Sources } from './source.js';

/** The innermost line of a stack trace that is in one of some files, such as `ambush.ts:12`. */
export function stackPlace(stack: string, sources: ReadonlyMap<string, Pick<Source, 'name'>>): string | undefined {
  // On Windows, a stack may give a path with either slash.
  const plain = (text: string): string => text.replaceAll('\\', '/');
  for (const frame of stack.split('\n').filter((line) => /^\s+at |^\S*@/.test(line))) {
    for (const [path, { name }] of sources) {
      const line = /^:(\d+)/.exec(plain(frame).split(plain(path))[1] ?? '')?.[1];
      if (line) return `${name}:${line}`;
    }
  }
  return undefined;
}

const within = (outer: Node, inner: Node): boolean =>
  (outer.start ?? 0) <= (inner.start ?? 0) && (inner.end ?? 0) <= (outer.end ?? 0);

/** Where a definition is or, with a path, as near as can be found to that field of it. */
export function definedAt(sources: Sources, id: string, path: readonly string[] = []): string | undefined {
  let best: { readonly where: string; readonly depth: number } | undefined;
  const definitions = [...sources.values()].flatMap((source) =>
    source.fields('id', id).map((it) => ({ source, ...it })),
  );
  for (const { source, field: idField } of definitions) {
    let [node, scope, depth] = [idField, source.parent(idField) as Node, 0];
    for (const field of path) {
      const named = source.nodes.filter((it) => 'key' in it && nameOf(it.key) === field);
      // A skill is often defined above its general, outside its braces.
      const found = named.find((it) => within(scope, it)) ?? (path[0] === 'skills' ? named[0] : undefined);
      if (found) [node, scope, depth] = [found, found, depth + 1];
    }
    if (!best || depth >= best.depth) best = { where: source.where(node), depth };
  }
  return best?.where;
}
