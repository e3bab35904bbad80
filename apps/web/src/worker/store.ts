import type { SavedSeries, StorageTrouble } from '../protocol.js';
import { SAVE_VERSION } from './save.js';
import type { Save } from './save.js';

const DATABASE = 'peachgarden';
const STORE = 'saves';
const MAX_ENTRIES = 60;
const PATIENCE_MS = 4000;

/** A save, with what it is found by. Each worker writes under an id of its own, so tabs never overwrite each other. */
export interface Entry extends SavedSeries {
  readonly shelf: string;
  /** The set-ups that lead to it, as queries. */
  readonly addresses: readonly string[];
  readonly updated: number;
  /** It was carried on under another id. It is kept for a tab that may still be showing it. */
  readonly superseded?: boolean;
  readonly save: Save;
}

function isEntry(value: unknown): value is Entry {
  const { shelf, addresses, updated, setup, score, round, save } = (value ?? {}) as Partial<Entry>;
  return (
    typeof shelf === 'string' &&
    typeof setup?.game === 'string' &&
    [updated, round, score?.draws].every(Number.isFinite) &&
    [addresses, score?.seats, score?.wins, save?.tail, save?.earlier, setup.opponents].every(Array.isArray) &&
    save?.version === SAVE_VERSION
  );
}

/** Some browsers never answer when storage is blocked. */
function patiently<T>(start: (resolve: (value: T) => void, reject: (error: unknown) => void) => void): Promise<T> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<T>((resolve, reject) => {
    timer = setTimeout(() => reject(new Error('Storage does not answer.')), PATIENCE_MS);
    start(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

/** Saves in IndexedDB. Nothing here throws: a failure is noted in `trouble`, and play goes on. */
export class Store {
  trouble: StorageTrouble | undefined;
  #database: Promise<IDBDatabase> | undefined;

  /** The entries of a shelf, newest first. Damaged ones are dropped, and so are the oldest when there are too many. */
  async list(shelf: string): Promise<Entry[]> {
    const stored = ((await this.#run('readonly', (store) => store.getAll())) ?? []) as Partial<Entry>[];
    // What a later version wrote is left for that version.
    const ours = stored.filter((value) => !(Number(value.save?.version) > SAVE_VERSION));
    const damaged = ours.filter((value) => !isEntry(value));
    const entries = ours.filter(isEntry).sort((a, b) => b.updated - a.updated);
    const surplus = entries.toSorted((a, b) => Number(a.superseded ?? 0) - Number(b.superseded ?? 0));
    for (const { id } of [...damaged, ...surplus.slice(MAX_ENTRIES)]) await this.remove(id as string);
    if (damaged.length) this.trouble = 'damaged';
    return entries.filter((entry) => entry.shelf === shelf);
  }

  async put(entry: Entry): Promise<boolean> {
    const written = (await this.#run('readwrite', (store) => store.put(entry))) !== undefined;
    if (written && this.trouble !== 'damaged') this.trouble = undefined;
    return written;
  }

  /** Hides an entry from lists, unless its own tab has written to it since it was read. */
  async supersede({ id, updated }: Entry): Promise<void> {
    await this.#run('readwrite', (store) => {
      const reading = store.get(id) as IDBRequest<Entry | undefined>;
      reading.onsuccess = () => {
        if (reading.result?.updated === updated) store.put({ ...reading.result, superseded: true });
      };
      return reading;
    });
  }

  async remove(id: string): Promise<void> {
    await this.#run('readwrite', (store) => store.delete(id));
  }

  async #run<T>(mode: IDBTransactionMode, act: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
    try {
      const database = await (this.#database ??= patiently((resolve, reject) => {
        const opening = indexedDB.open(DATABASE, 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'id' });
        opening.onsuccess = () => resolve(opening.result);
        opening.onerror = () => reject(opening.error);
      }));
      // The browser closes the connection when a person clears the site's data.
      database.onclose = database.onversionchange = () => {
        database.close();
        this.#database = undefined;
      };
      return await patiently((resolve, reject) => {
        const transaction = database.transaction(STORE, mode, { durability: 'relaxed' });
        const request = act(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      this.trouble = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
      return undefined;
    }
  }
}
