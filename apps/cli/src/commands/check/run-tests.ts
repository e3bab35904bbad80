import { basename } from 'node:path';
import { collectTests } from '@peachgarden/authoring/check';
import { LoadError } from '@peachgarden/authoring/load';
import { isTest, moduleAt, modulesIn, shownPath } from '../../plugins/find.js';
import type { Importer } from '../../plugins/importer.js';
import type { Loaded } from '../../plugins/load-plugins.js';
import { thrownAt } from '../../plugins/locate.js';
import { loadFinding } from './place.js';
import type { Placed } from './protocol.js';

interface Listener {
  /** A file is about to be loaded, or one of its tests to be run. */
  begin(plugin: string): void;
  report(finding: Placed): void;
}

/** The tests beside each loaded file, and all those in a folder that was named. */
function testFiles({ targets, sources }: Loaded): string[] {
  const beside = [...sources.keys()].flatMap((path) => moduleAt(path.replace(/\.\w+$/, '.test')) ?? []);
  const inside = targets.flatMap(({ folder }) => (folder ? modulesIn(folder).filter(isTest) : []));
  return [...new Set([...beside, ...inside])];
}

/** Runs the plugins' own tests, and gives how many passed. */
export async function runTests(loaded: Loaded, importer: Importer, listener: Listener): Promise<number> {
  let passed = 0;
  for (const path of testFiles(loaded)) {
    const plugin = basename(path).replace(/\.\w+\.\w+$/, '');
    const fail = (key: string, params: Record<string, string>, where = shownPath(path)): void =>
      listener.report({ kind: 'test', plugin, detail: { key, params }, where });
    listener.begin(plugin);
    let tests;
    try {
      tests = await collectTests(() => importer.import(path));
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
        fail(
          'check.test.failed',
          { title, reason },
          thrownAt(error, importer.sources) ?? thrownAt(site, importer.sources),
        );
      }
    }
  }
  return passed;
}
