import { InputError } from '@peachgarden/engine';
import type { Commands, Frame, Reply } from '../protocol.js';
import { packDeck, preview } from './configure.js';
import { contentOf, describe } from '@peachgarden/live/library';
import { Keeper } from './keeper.js';
import type { Packs } from './packs.js';
import type { Replay } from './replay.js';
import type { Session } from './session.js';
import { Store, movedIn } from './store.js';
import type { Entry } from './store.js';

/** The worker's side of `Commands`. */
export type Handlers = {
  [Name in keyof Commands]: (
    ...args: Parameters<Commands[Name]>
  ) => ReturnType<Commands[Name]> | Promise<ReturnType<Commands[Name]>>;
};

function opened<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('Nothing is open.');
  return value;
}

/** What a first game does not need (records, the coach, decks) is imported when asked for. */
export function createHandlers(packs: Packs, post: (reply: Reply) => void): Handlers {
  const store = new Store();
  const forgotten = new Map<string, Entry | undefined>();
  let keeper: Keeper | undefined;
  let replay: Replay | undefined;

  const frame = async (): Promise<Frame> => {
    const { fault } = opened(keeper).session.play.match;
    return { ...(await opened(keeper).frame()), thrownAt: fault && packs.thrownAt?.(fault) };
  };
  const act = async (change: (session: Session) => void | Promise<void>): Promise<Frame> => {
    await change(opened(keeper).session);
    return frame();
  };

  return {
    library: async (full) => (full ? describe(await packs.registry()) : packs.home()),
    plug: (sources, trace) => packs.plug?.(sources, trace ? (running) => post({ running }) : undefined),
    preview: async (setup) => preview(await packs.registry(), setup),
    async readDeck(file) {
      const { parseDeck } = await import('@peachgarden/authoring/deck');
      return packDeck(parseDeck(file, (await packs.registry()).cards));
    },
    async saved(shelf) {
      const entries = (await store.list(shelf)).filter(({ superseded }) => !superseded);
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

    async open(opening) {
      let registry = await packs.registry(opening.setup);
      try {
        keeper = await Keeper.open(registry, store, opening);
      } catch (error) {
        // A misspelt name should be compared with everything that there is.
        if (!(error instanceof InputError)) throw error;
        keeper = await Keeper.open((registry = await packs.registry()), store, opening);
      }
      const known = { ...packs.home(), content: contentOf(registry) };
      return { saveId: keeper.id, library: known, frame: await frame() };
    },
    pick: (action, back) => act((session) => session.pick(action, back)),
    advance: (hurry, thinking, standIn) => act((session) => session.advance(hurry, thinking, standIn)),
    recall: () => opened(keeper).session.recall(),
    pause: async (paused) => void (await act((session) => session.pause(paused))),
    playAs: (opponent) => act((session) => session.playAs(opponent)),
    mute: () => act((session) => session.mute()),
    takeDevice: () => act((session) => session.takeDevice()),
    watch: (viewer) => act((session) => session.watch(viewer)),
    seat: (seat, opponent) => act((session) => session.seat(seat, opponent)),
    setStarter: (starter) => act((session) => session.setStarter(starter)),
    mark: (seat, role) => act((session) => session.mark(seat, role)),
    undo: () => act((session) => session.undo()),
    next: () => act((session) => session.next()),
    abort: (plugin, reason) => act((session) => session.play.match.abort(plugin, reason)),
    async hint() {
      const { hint } = await import('./hint.js');
      const { waiting, play } = opened(keeper).session;
      if (waiting !== 'person') throw new InputError('web.error.not-your-turn');
      return hint(play);
    },
    record: (round) => opened(keeper).session.record(round),
    async quit() {
      if (keeper) await store.remove(keeper.id);
    },

    async openRecord(file) {
      const { Replay } = await import('./replay.js');
      replay = new Replay(await packs.registry(), file);
      return replay.summary;
    },
    seek: (step, viewer) => opened(replay).seek(step, viewer),
    review: () => opened(replay).review((progress) => post({ progress })),
  };
}
