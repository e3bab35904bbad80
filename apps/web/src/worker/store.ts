import type { TableSave } from '@peachgarden/live';
import { openDB } from 'idb';
import type { IDBPDatabase } from 'idb';
import type { StorageTrouble } from '../protocol.js';
import { isEntry, isLater, movedIn, nameOf } from './entry.js';
import type { Entry } from './entry.js';

const DATABASE = 'peachgarden';
const STORE = 'saves';
/** Of the series that people played, and again of all other entries, so that those never push one out. */
const MAX_ENTRIES = 60;
/** Some browsers never answer when storage is blocked. After one such wait, no further move is held up for long. */
const PATIENCE_MS = { first: 4000, again: 250 };
/** The key of the row with an entry's finished rounds begins with this, which sorts after every id. */
const ROUNDS = '~';

/** Of entries that are sorted newest first, those that there is no room for. */
function surplus(entries: readonly Entry[]): Entry[] {
  const live = entries.filter(({ superseded }) => !superseded);
  const played = live.filter((entry) => movedIn(entry) === 'person');
  const others = [...new Set([...live, ...entries])].filter((entry) => !played.includes(entry));
  return [played, others].flatMap((group) => group.slice(MAX_ENTRIES));
}

async function withRounds(database: IDBPDatabase, entry: Entry): Promise<Entry> {
  const rounds = (await database.get(STORE, ROUNDS + entry.id)) as Pick<Entry, 'save'> | undefined;
  return rounds ? { ...entry, save: { ...entry.save, ...rounds.save } } : entry;
}

/** Saves in IndexedDB. Nothing here throws: a failure is noted in `trouble`, and play goes on. */
export class Store {
  trouble: StorageTrouble | undefined;
  #database: IDBPDatabase | undefined;
  #patience = PATIENCE_MS.first;
  /** The finished rounds that were written last. They are large, so they are written only when they change. */
  #written: TableSave['earlier'] | undefined;

  /** The entries under a name, newest first and without their finished rounds. Damaged and surplus ones are dropped. */
  async list(name: string): Promise<Entry[]> {
    // A series that is not found is dealt afresh, so one failure is not taken for an answer.
    const read = (): Promise<Partial<Entry>[] | undefined> =>
      this.#run((database) => database.getAll(STORE, IDBKeyRange.upperBound(ROUNDS)));
    const stored = (await read()) ?? (await read()) ?? [];
    // What a later version wrote is left for that version.
    const ours = stored.filter((value) => !isLater(value));
    const damaged = ours.filter((value) => !isEntry(value));
    const entries = ours.filter(isEntry).sort((a, b) => b.updated - a.updated);
    for (const { id } of [...damaged, ...surplus(entries)]) await this.remove(id as string);
    if (damaged.length) this.trouble = 'damaged';
    return entries.filter((entry) => nameOf(entry) === name);
  }

  /** An entry with its finished rounds. Undefined if they cannot be read just now. */
  async whole(entry: Entry): Promise<Entry | undefined> {
    const read = (): Promise<Entry | undefined> => this.#run((database) => withRounds(database, entry));
    return (await read()) ?? read();
  }

  async put(entry: Entry): Promise<boolean> {
    const { id, save } = entry;
    const earlier = save.version === 1 ? undefined : save.earlier;
    const rows: object[] = [earlier ? { ...entry, save: { ...save, earlier: [] } } : entry];
    // With a version of its own, an older release leaves the row alone.
    if (earlier?.length && earlier !== this.#written)
      rows.push({ id: ROUNDS + id, save: { version: save.version, earlier } });
    const written = await this.#run((database) => {
      const { store, done } = database.transaction(STORE, 'readwrite', { durability: 'relaxed' });
      return Promise.all([done, ...rows.map((row) => store.put(row))]);
    });
    this.#written = written && earlier;
    return written !== undefined;
  }

  /** Hides an entry from lists, unless its own tab has written to it since it was read. */
  async supersede({ id, updated }: Entry): Promise<void> {
    await this.#run((database) => {
      const { store, done } = database.transaction(STORE, 'readwrite');
      const hide = (entry?: Entry): unknown => entry?.updated === updated && store.put({ ...entry, superseded: true });
      return Promise.all([done, store.get(id).then(hide)]);
    });
  }

  /** Gives what was there, so that it can be put back. */
  remove(id: string): Promise<Entry | undefined> {
    return this.#run(async (database) => {
      const entry = (await database.get(STORE, id)) as Entry | undefined;
      const whole = entry && (await withRounds(database, entry));
      this.#written = undefined;
      await Promise.all([id, ROUNDS + id].map((key) => database.delete(STORE, key)));
      return whole;
    });
  }

  async #open(): Promise<IDBPDatabase> {
    // The browser ends the connection when a person clears the site's data.
    const close = (): void => this.#close();
    const database = await openDB(DATABASE, 1, {
      upgrade: (created) => created.createObjectStore(STORE, { keyPath: 'id' }),
      blocking: close,
      terminated: close,
    });
    close();
    this.#patience = PATIENCE_MS.first;
    return (this.#database = database);
  }

  #close(): void {
    this.#database?.close();
    this.#database = undefined;
  }

  async #run<T>(act: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        this.#patience = PATIENCE_MS.again;
        reject(new Error('Storage does not answer.'));
      }, this.#patience);
    });
    try {
      const database = this.#database ?? (await Promise.race([this.#open(), silence]));
      const result = await Promise.race([act(database), silence]);
      if (this.trouble !== 'damaged') this.trouble = undefined;
      return result;
    } catch (error) {
      this.#close();
      this.trouble = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}
