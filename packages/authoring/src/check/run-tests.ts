import { basename } from 'pathe';
import { LoadError } from '../load/load-error.js';
import { isTest, moduleAt, modulesIn } from '../source/find.js';
import type { Loaded, Loader } from '../source/loader.js';
import { collectTests } from '../testing/test.js';
import { loadFinding } from './place.js';
import type { Placed } from './place.js';

interface Listener {
  /** A file is about to be loaded, or one of its tests to be run. */
  begin(plugin: string): void;
  report(finding: Placed): void;
}

/** The tests beside each loaded file, and all those in a folder that was named. */
function testFiles({ targets }: Loaded, { sources, host: { files } }: Loader): string[] {
  const beside = [...sources.keys()].flatMap((path) => moduleAt(files, path.replace(/\.\w+$/, '.test')) ?? []);
  const inside = targets.flatMap(({ folder }) => (folder ? modulesIn(files, folder).filter(isTest) : []));
  return [...new Set([...beside, ...inside])];
}

/** Runs the plugins' own tests, and gives how many passed. */
export async function runTests(loaded: Loaded, loader: Loader, listener: Listener): Promise<number> {
  let passed = 0;
  for (const path of testFiles(loaded, loader)) {
    const plugin = basename(path).replace(/\.\w+\.\w+$/, '');
    const fail = (key: string, params: Record<string, string>, where = loader.host.files.shown(path)): void =>
      listener.report({ kind: 'test', plugin, detail: { key, params }, where });
    listener.begin(plugin);
    let tests;
    try {
      tests = await collectTests(() => loader.import(path));
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      const foreign = error.problem.params?.name === 'vitest';
      if (foreign) fail('check.test.none', {}, error.place.where);
      else listener.report({ ...loadFinding(error, plugin), kind: 'test' });
      continue;
    }
    if (!tests.length) fail('check.test.none', {});
    for (const { title, run, site } of tests) {
      listener.begin(plugin);
      try {
        await run();
        passed++;
      } catch (error) {
        const reason = error instanceof Error ? error.message : String(error);
        fail('check.test.failed', { title, reason }, loader.thrownAt(error) ?? loader.thrownAt(site));
      }
    }
  }
  return passed;
}
