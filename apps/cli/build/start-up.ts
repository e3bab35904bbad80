// What the build does so that `peachgarden run duel` starts quickly.
import { fileURLToPath } from 'node:url';
import type { Rolldown } from 'tsdown';

interface Graph {
  getModuleInfo(id: string): { readonly importedIds: readonly string[] } | null;
}

/** Reached through the engine's index, but needed only to read a record. It brings zod with it. */
const ON_DEMAND = /record[\\/]parse\.ts$/;

/** Gathers into one file some modules and all that they import at once, unless an earlier group has it. */
function group(name: string, roots: readonly string[]): Rolldown.CodeSplittingGroup {
  let members: Set<string> | undefined;
  const gather = (graph: Graph): Set<string> => {
    const found = new Set(roots.map((root) => fileURLToPath(new URL(root, import.meta.url))));
    for (const id of found) {
      for (const imported of graph.getModuleInfo(id)?.importedIds ?? [])
        if (!ON_DEMAND.test(imported)) found.add(imported);
    }
    return found;
  };
  return { name: (id, graph) => ((members ??= gather(graph)).has(id) ? name : null) };
}

/** Node pays for each file that it loads, and splitting by use alone would spread one duel over thirty. */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    group('core', ['../../../packages/packs/src/index.ts']),
    group('frame', ['../src/frame/program.ts', '../src/commands/index.ts', '../src/commands/run/run.ts']),
  ],
};

/** Node reads and parses a file faster if it is all ASCII. Only the files of every start give up their legibility. */
export const asciiAtStart: Rolldown.Plugin = {
  name: 'ascii-at-start',
  generateBundle(_, bundle) {
    const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk' || !['core', 'frame'].includes(file.name)) continue;
      file.code = file.code.replace(/[\u0080-\uffff]/g, escape);
    }
  },
};
