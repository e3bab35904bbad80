import { Problem } from '../client/host.js';
import { inflate } from './gzip.js';

/** What `build/workshop.ts` writes. */
export type Asset = 'rules' | 'language' | 'originals';

const fetched = new Map<Asset, Promise<Blob>>();

async function load(name: Asset): Promise<Blob> {
  try {
    return await inflate(await (await fetch(`workshop-${name}.bin`)).blob());
  } catch {
    fetched.delete(name);
    throw new Problem({ key: 'web.workshop.error.load' });
  }
}

/** One of the workshop's large files, fetched once. Rejects with a `Problem`. */
export function asset(name: Asset): Promise<Blob> {
  const blob = fetched.get(name) ?? load(name);
  fetched.set(name, blob);
  return blob;
}

/** Has the service worker store the whole workshop, now and at each new edition. A plain http address has none. */
export function keepOffline(): void {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage('workshop'));
}
