import { once } from 'node:events';
import { unwatchFile, watchFile } from 'node:fs';
import { basename } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Built } from './pack-thread.js';

const PATIENCE_SECONDS = 60;
const POLL_MS = 200;

/** Where in the site the module of some plugins goes, such as `plugins/ambush.js`. */
export function packPath(specs: readonly string[]): string {
  const names = specs.map((spec) =>
    basename(spec)
      .replace(/\.[cm]?[jt]s$/, '')
      .replace(/[^\w-]+/g, ''),
  );
  return `plugins/${names.filter(Boolean).join('-').slice(0, 80) || 'pack'}.js`;
}

/** Builds the module of some plugins for the page, in a thread that is ended even if one of them never returns. */
export async function buildPack(specs: readonly string[]): Promise<Built> {
  const thread = new Worker(new URL('./pack-thread.js', import.meta.url), { workerData: specs });
  try {
    const [built] = (await once(thread, 'message', { signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000) })) as [
      Built,
    ];
    return built;
  } catch (error) {
    const { name, message } = error as Error;
    const late = { key: 'web.error.slow', params: { seconds: PATIENCE_SECONDS } };
    return {
      files: [],
      problem: name === 'AbortError' ? late : { key: 'cli.error.unexpected', params: { reason: message } },
    };
  } finally {
    void thread.terminate();
  }
}

/** Builds again whenever a file changes, until it is stopped. Files are polled, since editors save by replacing them. */
export function watchPack(specs: readonly string[], first: Built, onBuilt: (built: Built) => void): () => void {
  const watched = new Set<string>();
  let changes = 0;
  const watch = ({ files }: Built): void => {
    for (const file of files)
      if (!watched.has(file)) watchFile(file, { interval: POLL_MS, persistent: false }, rebuild);
    for (const file of files) watched.add(file);
  };
  function rebuild(): void {
    const change = ++changes;
    void buildPack(specs).then((built) => {
      if (change !== changes) return;
      watch(built);
      onBuilt(built);
    });
  }
  watch(first);
  return () => {
    changes++;
    for (const file of watched) unwatchFile(file);
  };
}
