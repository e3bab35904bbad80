import { InputError } from '@peachgarden/engine';
import type { Registry } from '@peachgarden/engine';
import { COMMANDS } from '@peachgarden/live';
import type { Commands as SeatCommands, Link } from '@peachgarden/live';
import { contentOf } from '@peachgarden/live/library';
import type { Commands, News, Setup } from '../protocol.js';
import { movedIn } from './entry.js';
import type { Entry } from './entry.js';
import { loadBots, registryFor } from './packs.js';
import type { Packs } from './packs.js';
import type { Replay } from './replay.js';
import { Store } from './store.js';
import { StoredTable } from './stored-table.js';

const BEAT_MS = 1000;

/** The worker's side of `Commands`. */
export type Handlers = {
  [Name in keyof Commands]: (
    ...args: Parameters<Commands[Name]>
  ) => ReturnType<Commands[Name]> | Promise<ReturnType<Commands[Name]>>;
};

type Tell = <Name extends keyof News>(name: Name, ...args: Parameters<News[Name]>) => void;

function opened<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('Nothing is open.');
  return value;
}

/** What a first game does not need (records, the coach, decks) is imported when asked for. */
export function createHandlers(packs: Packs, tell: Tell): Handlers {
  const store = new Store();
  const forgotten = new Map<string, Entry | undefined>();
  let stored: StoredTable | undefined;
  let link: Link | undefined;
  let replay: Replay | undefined;
  const seat = COMMANDS.map((command) => [command, (...args: unknown[]) => opened(link).request(command, args)]);

  const withPacks = async <T>(setup: Setup, use: (registry: Registry) => T | Promise<T>): Promise<T> => {
    try {
      return await use(await registryFor(packs, setup));
    } catch (error) {
      // A misspelt name should be compared with everything that there is.
      if (error instanceof InputError) return use(await registryFor(packs, setup, true));
      throw error;
    }
  };

  /** A slow line must not look like a hang. */
  const fetchBots = async (registry: Registry): Promise<void> => {
    const pulse = setInterval(() => tell('fetching', false), BEAT_MS);
    try {
      await loadBots(packs, registry);
    } catch {
      tell('fetching', true);
      throw new InputError('web.error.bots');
    } finally {
      clearInterval(pulse);
    }
  };

  return {
    ...(Object.fromEntries(seat) as Pick<Handlers, keyof SeatCommands>),
    library: (full) => packs.library(full),
    plug: (sources, trace) => packs.plug?.(sources, trace ? (running) => tell('running', running) : undefined),
    preview: (setup) => withPacks(setup, async (registry) => (await import('./set-up.js')).preview(registry, setup)),
    async readDeck(file) {
      const { parseDeck } = await import('@peachgarden/authoring/deck');
      return (await import('./set-up.js')).packDeck(parseDeck(file, (await packs.registry()).cards));
    },
    async saved(remember) {
      const entries = (await store.list(remember)).filter(({ superseded }) => !superseded);
      const series = entries.map((entry) => {
        const { id, setup, score, round } = entry;
        return { id, setup, score, round, moved: movedIn(entry) };
      });
      return { series, storage: store.trouble };
    },
    async forget(id) {
      forgotten.set(id, (await store.remove(id)) ?? forgotten.get(id));
      return store.trouble;
    },
    async restore(id) {
      const entry = forgotten.get(id);
      if (entry) await store.put(entry);
      return store.trouble;
    },

    async open(opening, spareSeed, pace, hang) {
      stored = await withPacks(opening.setup, (registry) =>
        StoredTable.open(registry, store, {
          ...opening,
          spareSeed,
          pace,
          hang,
          loadBots: packs.parts && (() => fetchBots(registry)),
        }),
      );
      const { id, resumed, setup, registry } = stored;
      packs.opened?.(stored.table);
      return {
        saveId: id,
        resumed,
        options: setup.options,
        picksStarter: Boolean(registry.game(setup.game).picksStarter),
        opponents: (await packs.library(false)).opponents,
        content: contentOf(registry),
      };
    },
    connect() {
      const { table } = opened(stored);
      link = table.link(undefined, (update) => {
        const thrownAt = table.fault && packs.thrownAt?.(table.fault);
        tell('update', update, { edit: stored?.edit, storage: store.trouble, thrownAt });
      });
      setInterval(() => table.thinking || tell('beat'), BEAT_MS);
    },
    hold: (held) => opened(stored).table.hold(held),
    async quit() {
      await store.remove(opened(stored).id);
    },

    async openRecord(file) {
      const { Replay } = await import('./replay.js');
      replay = await Replay.open(packs, file);
      return replay.summary;
    },
    seek: (step, viewer) => opened(replay).seek(step, viewer),
    review: (mistakes) => opened(replay).review(mistakes, (progress) => tell('progress', progress)),

    course: async () => (await import('./lessons.js')).course(packs),
    lesson: async (order) => (await import('./lessons.js')).attend(packs, order),
  };
}
