import { openDB } from 'idb';
import type { IDBPDatabase } from 'idb';
import type { SavedSeries, StorageTrouble } from '../protocol.js';
import { HUMAN } from '../setup.js';
import { SAVE_VERSION } from './save.js';
import type { Save } from './save.js';

const DATABASE = 'peachgarden';
const STORE = 'saves';
/** Of the series that people played, and again of all other entries, so that those never push one out. */
const MAX_ENTRIES = 60;
/** Some browsers never answer when storage is blocked. After one such wait, no further move is held up for long. */
const PATIENCE_MS = { first: 4000, again: 250 };

/** A save, with what it is found by. Each worker writes under an id of its own, so tabs never overwrite each other. */
export interface Entry extends Omit<SavedSeries, 'moved'> {
  readonly shelf: string;
  /** The set-ups that lead to it, as queries. */
  readonly addresses: readonly string[];
  readonly updated: number;
  /** It was carried on under another id. It is kept for a tab that may still be showing it. */
  readonly superseded?: boolean;
  /** A person moved in it, though their seat may since have gone to a bot. */
  readonly played?: boolean;
  readonly save: Save;
}

/** Who has made a move in a series. */
export function movedIn({ played, setup, save }: Entry): SavedSeries['moved'] {
  const choices = [...save.earlier, save.current].flatMap((round) => round?.choices ?? []);
  if (played || choices.some((choice) => setup.opponents?.[choice?.seat] === HUMAN)) return 'person';
  return choices.length ? 'bot' : undefined;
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

/** Of entries that are sorted newest first, those that there is no room for. */
function surplus(entries: readonly Entry[]): Entry[] {
  const live = entries.filter(({ superseded }) => !superseded);
  const played = live.filter((entry) => movedIn(entry) === 'person');
  const others = [...new Set([...live, ...entries])].filter((entry) => !played.includes(entry));
  return [played, others].flatMap((group) => group.slice(MAX_ENTRIES));
}

/** Saves in IndexedDB. Nothing here throws: a failure is noted in `trouble`, and play goes on. */
export class Store {
  trouble: StorageTrouble | undefined;
  #database: IDBPDatabase | undefined;
  #patience = PATIENCE_MS.first;

  /** The entries of a shelf, newest first. Damaged ones are dropped, and so are the oldest when there are too many. */
  async list(shelf: string): Promise<Entry[]> {
    // A series that is not found is dealt afresh, so one failure is not taken for an answer.
    const read = (): Promise<Partial<Entry>[] | undefined> => this.#run((database) => database.getAll(STORE));
    const stored = (await read()) ?? (await read()) ?? [];
    // What a later version wrote is left for that version.
    const ours = stored.filter((value) => !(Number(value.save?.version) > SAVE_VERSION));
    const damaged = ours.filter((value) => !isEntry(value));
    const entries = ours.filter(isEntry).sort((a, b) => b.updated - a.updated);
    for (const { id } of [...damaged, ...surplus(entries)]) await this.remove(id as string);
    if (damaged.length) this.trouble = 'damaged';
    return entries.filter((entry) => entry.shelf === shelf);
  }

  async put(entry: Entry): Promise<boolean> {
    const written = await this.#run((database) => {
      const { store, done } = database.transaction(STORE, 'readwrite', { durability: 'relaxed' });
      return Promise.all([done, store.put(entry)]);
    });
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
      await database.delete(STORE, id);
      return entry;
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
