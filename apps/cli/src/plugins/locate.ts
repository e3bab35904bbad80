import { pathToFileURL } from 'node:url';
import type { Node } from '@babel/types';
import { shownPath } from './find.js';
import { nameOf } from './source.js';
import type { Source } from './source.js';

type Sources = ReadonlyMap<string, Source>;

/** The innermost line of a stack trace that is in one of some files, such as `ambush.ts:12`. */
export function stackPlace(stack: string, paths: Iterable<string>): string | undefined {
  // On Windows, jiti writes a path with forward slashes.
  const names = [...paths].flatMap((path) =>
    [path, path.replaceAll('\\', '/'), pathToFileURL(path).href].map((name) => ({ path, name })),
  );
  for (const frame of stack.split('\n').filter((line) => /^\s+at /.test(line))) {
    for (const { path, name } of names) {
      const line = /^:(\d+)/.exec(frame.split(name)[1] ?? '')?.[1];
      if (line) return `${shownPath(path)}:${line}`;
    }
  }
  return undefined;
}

/** Where in an author's files an error, or what caused it, was thrown. */
export function thrownAt(error: unknown, sources: Sources): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return thrownAt(error.cause, sources) ?? stackPlace(error.stack ?? '', sources.keys());
}

const within = (outer: Node, inner: Node): boolean =>
  (outer.start ?? 0) <= (inner.start ?? 0) && (inner.end ?? 0) <= (outer.end ?? 0);

/** The fields `id: 'ID'` in some files. */
function definitions(sources: Sources, id: string): { readonly source: Source; readonly node: Node }[] {
  return [...sources.values()].flatMap((source) =>
    [...source.all('ObjectProperty'), ...source.all('ClassProperty')]
      .filter(({ key, value }) => nameOf(key) === 'id' && value?.type === 'StringLiteral' && value.value === id)
      .map((node) => ({ source, node })),
  );
}

/** Where a definition is or, with a path, as near as can be found to that field of it. */
export function definedAt(sources: Sources, id: string, path: readonly string[] = []): string | undefined {
  let best: { readonly where: string; readonly depth: number } | undefined;
  for (const { source, node: idField } of definitions(sources, id)) {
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
