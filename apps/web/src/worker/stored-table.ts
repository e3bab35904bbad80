import { newSeed } from '@peachgarden/engine';
import type { Registry } from '@peachgarden/engine';
import { openTable, restoreTable } from '@peachgarden/live';
import type { Table, TableOptions, TableSave } from '@peachgarden/live';
import type { Edit, Hang, Opening, Setup, Speed } from '../protocol.js';
import { seriesOf } from '../save-id.js';
import { HUMAN, asPlayed, toQuery } from '../setup.js';
import { configOf, settle } from './configure.js';
import { changedPacks, editions } from './edition.js';
import { movedIn } from './entry.js';
import type { Entry } from './entry.js';
import type { Store } from './store.js';

/** All that it takes to open a table. */
export interface Start extends Opening, Pick<TableOptions, 'loadBots'> {
  readonly spareSeed: string;
  readonly pace: Speed;
  readonly hang?: Hang;
}

/** How far the people have played. It changes when one of them answers, and with the round. */
function progressOf({ config, progress, round }: TableSave): string {
  const answers = round?.record.choices.filter(({ seat }) => config.opponents?.[seat] === HUMAN);
  return `${progress.scoreboard.games} ${answers?.length}`;
}

/** A table in the browser's storage. A move is saved before it is shown, so a reload never loses what was on the screen. */
export class StoredTable {
  readonly id: string;
  table!: Table;
  resumed = false;
  edit: Edit | undefined;
  #editedAt = '';
  #played = false;

  private constructor(
    readonly registry: Registry,
    private readonly store: Pick<Store, 'put' | 'supersede'>,
    private readonly start: Start,
    public setup: Setup,
    private source: Entry | undefined,
  ) {
    this.id = `${source ? `${seriesOf(source.id)}/` : ''}${Date.now().toString(36)}-${newSeed().toString(36)}`;
  }

  /** Carries on the save that an opening leads to, or deals afresh if there is none that can be read. The bots are held. */
  static async open(
    registry: Registry,
    store: Pick<Store, 'list' | 'whole' | 'put' | 'supersede' | 'trouble'>,
    start: Start,
  ): Promise<StoredTable> {
    const { remember, resume, fresh, pace, hang, loadBots } = start;
    const setup = settle(registry, { ...start.setup, seed: start.setup.seed ?? start.spareSeed });
    const address = toQuery(start.setup);
    const entries = remember === undefined ? [] : await store.list(remember);
    const found =
      entries.find(({ id }) => id === resume) ??
      entries.find(({ superseded, addresses }) => !fresh && !superseded && addresses.includes(address));
    const entry = found && (await store.whole(found));
    const stored = new StoredTable(registry, store, start, setup, entry);
    const options: TableOptions = { pace, loadBots, shared: true, store: (save) => stored.#write(save) };
    if (entry && !(await stored.#resume(entry, options))) store.trouble = 'damaged';
    const table = (stored.table ??= openTable(registry, { ...configOf(setup), ...options }));
    table.hold(true);
    if (hang) await table.abort(hang.plugin, hang.reason);
    await stored.#write(table.save);
    return stored;
  }

  /** False if the save does not fit the rules, unless that is because its packs have changed. */
  async #resume(entry: Entry, options: TableOptions): Promise<boolean> {
    const { registry } = this;
    let { save, edit } = entry;
    const packs = entry.edition ? changedPacks(entry.edition, editions.get(registry)) : [];
    // Code that cannot be fetched is no fault of the save.
    const older = save.version === 1 || packs.length ? await import('./migrate.js') : undefined;
    try {
      if (older && save.version === 1) save = older.migrate(registry, save);
      const fitted = packs.length ? older?.fitSave(registry, save as TableSave) : undefined;
      // An editor may save twice, and the first news is the one that matters.
      if (fitted && (fitted.effect !== 'kept' || !edit)) edit = { packs, effect: fitted.effect };
      this.table = restoreTable(registry, fitted?.save ?? (save as TableSave), options);
    } catch {
      return false;
    }
    Object.assign(this, { edit, setup: entry.setup, resumed: true });
    this.#editedAt = progressOf(this.table.save);
    this.#played = movedIn(entry) === 'person';
    return true;
  }

  async #write(save: TableSave): Promise<void> {
    const { id, registry, store, start, source } = this;
    if (this.edit && progressOf(save) !== this.#editedAt) this.edit = undefined;
    if (start.remember === undefined) return;
    const { config, progress, scored = progress, round } = save;
    const { wins, draws } = scored.scoreboard;
    const setup = asPlayed(this.setup, config);
    const edition = editions.get(registry);
    // The log of a round in play is needed only to see what an edit to a pack has changed.
    const brief = round && !round.record.outcome && !edition;
    const entry: Entry = {
      id,
      remember: start.remember,
      addresses: [toQuery(start.setup), toQuery(setup)],
      updated: Date.now(),
      setup,
      score: { seats: round?.record.seats.map(({ name }) => name) ?? [], wins, draws },
      round: progress.scoreboard.games,
      edition: edition ?? {},
      edit: this.edit,
      save: brief ? { ...save, round: { ...round, record: { ...round.record, events: [] } } } : save,
    };
    this.#played ||= movedIn(entry) === 'person';
    if ((await store.put({ ...entry, played: this.#played })) && source) {
      this.source = undefined;
      await store.supersede(source);
    }
  }
}
