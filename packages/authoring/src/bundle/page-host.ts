import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping';
import type { Host } from '../source/loader.js';
import { compile } from './compile.js';
import type { Build } from './compile.js';
import { inlined } from './pack.js';

type Import = () => Promise<unknown>;

/**
 * Loads plugins where there is no Node, from `filesInMemory`. It runs them with all the rights of its thread, and needs
 * `eval`. All that has been read when a module is first run shares one bundle, so a test has its own copy of a plugin.
 */
export function pageHost(build: Build, given: Pick<Host, 'files' | 'api' | 'builtins'>): Host {
  const { files, api } = given;
  const imports = new Map<string, Import | undefined>();
  const maps: TraceMap[] = [];
  return {
    ...given,
    folders: ['/'],
    url: (path) => inlined(path, files.read(path)),
    async run(path, sources) {
      if (!imports.has(path)) {
        const entries = [...sources.keys()].filter((read) => !imports.has(read));
        const { code, map } = await compile({ build, files, provided: [...api.keys()] }, entries, '/');
        const name = `plugins-${maps.push(new TraceMap(map)) - 1}.js`;
        const start = (0, eval)(`(${code})\n//# sourceURL=${name}`) as (load: unknown) => Promise<Import[]>;
        const started = await start((subpath: string) => api.get(subpath)?.());
        entries.forEach((entry, index) => imports.set(entry, started[index]));
      }
      return imports.get(path)?.();
    },
    trace: (stack) =>
      stack
        .replace(/^file:\/\//, '')
        .replace(/plugins-(\d+)\.js:(\d+):(\d+)/g, (frame, index: number, line, column) => {
          const map = maps[index];
          const place = map && originalPositionFor(map, { line: Number(line), column: column - 1 });
          return place?.source ? `/${place.source}:${place.line}` : frame;
        }),
  };
}
