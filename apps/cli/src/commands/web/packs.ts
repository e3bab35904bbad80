import { once } from 'node:events';
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Bundled } from './pack-thread.js';

const PATIENCE_SECONDS = 60;
const POLL_MS = 200;

/** One build, with the time at which it began. */
export type Built = Bundled & { readonly began: number };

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
  const began = Date.now();
  const thread = new Worker(new URL('./pack-thread.js', import.meta.url), { workerData: specs });
  try {
    const [built] = (await once(thread, 'message', { signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000) })) as [
      Bundled,
    ];
    return { ...built, began };
  } catch (error) {
    const { name, message } = error as Error;
    const late = { key: 'web.error.slow', params: { seconds: PATIENCE_SECONDS } };
    return {
      began,
      files: [],
      problem: name === 'AbortError' ? late : { key: 'cli.error.unexpected', params: { reason: message } },
    };
  } finally {
    void thread.terminate();
  }
}

/** When a file last changed, or 0 if there is none. */
function changedAt(file: string): number {
  try {
    return statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0;
  } catch {
    return 0;
  }
}

/**
 * Builds again whenever a file changes or appears, until it is stopped. Files are polled, since editors save by
 * replacing them.
 */
export function watchPack(specs: readonly string[], first: Built, onBuilt: (built: Built) => void): () => void {
  const seen = new Map<string, number>();
  let changes = 0;
  // A file that changed while it was being built counts as changed.
  const watch = ({ files, began }: Built): void => {
    for (const file of files) if (!seen.has(file)) seen.set(file, Math.min(changedAt(file), began));
  };
  const poll = (): void => {
    const changed = [...seen].filter(([file, before]) => seen.set(file, changedAt(file)).get(file) !== before);
    if (!changed.length) return;
    const change = ++changes;
    void buildPack(specs).then((built) => {
      if (change !== changes) return;
      watch(built);
      onBuilt(built);
    });
  };
  watch(first);
  const timer = setInterval(poll, POLL_MS).unref();
  return () => {
    changes++;
    clearInterval(timer);
  };
}
