import { newSeed } from '@peachgarden/engine';
import type { Registry } from '@peachgarden/engine';
import type { Frame, Opening } from '../protocol.js';
import { seriesOf } from '../save-id.js';
import { toQuery } from '../setup.js';
import { settle } from './configure.js';
import { Session } from './session.js';
import { movedIn } from './store.js';
import type { Entry, Store } from './store.js';

/** Keeps a session in storage. A frame is saved before it is shown, so a reload never loses what was on the screen. */
export class Keeper {
  readonly id: string;
  #played: boolean;

  private constructor(
    readonly session: Session,
    private readonly store: Store,
    private readonly opening: Opening,
    private source: Entry | undefined,
  ) {
    this.id = `${source ? `${seriesOf(source.id)}/` : ''}${Date.now().toString(36)}-${newSeed().toString(36)}`;
    this.#played = source !== undefined && movedIn(source) === 'person';
  }

  /** Carries on the save that an opening leads to, or deals afresh if there is none that can be read. */
  static async open(registry: Registry, store: Store, opening: Opening): Promise<Keeper> {
    const { shelf, resume, fresh } = opening;
    const setup = settle(registry, opening.setup);
    const address = toQuery(opening.setup);
    const entries = shelf === undefined ? [] : await store.list(shelf);
    const entry =
      entries.find(({ id }) => id === resume) ??
      entries.find(({ superseded, addresses }) => !fresh && !superseded && addresses.includes(address));
    if (entry) {
      try {
        return new Keeper(Session.restore(registry, entry.save), store, opening, entry);
      } catch {
        store.trouble = 'damaged';
      }
    }
    return new Keeper(new Session(registry, setup), store, opening, entry);
  }

  async frame(): Promise<Frame> {
    const { id, session, store, opening, source } = this;
    const frame = session.frame();
    if (opening.shelf === undefined) return frame;
    const { setup, score, round } = frame;
    const addresses = [toQuery(opening.setup), toQuery(setup)];
    const entry = { id, shelf: opening.shelf, addresses, updated: Date.now(), setup, score, round, save: session.save };
    this.#played ||= movedIn(entry) === 'person';
    if ((await store.put({ ...entry, played: this.#played })) && source) {
      this.source = undefined;
      await store.supersede(source);
    }
    return { ...frame, storage: store.trouble };
  }
}
