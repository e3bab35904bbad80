import { HUMAN, stringifyRecord } from '@peachgarden/engine';
import type { PluginError, Registry } from '@peachgarden/engine';
import { openTable } from '@peachgarden/live';
import type { Seat, Table, TableConfig, TableOptions, TableSave } from '@peachgarden/live';
import { holdsPlayedGame, numbered, writeNew, writeOutput } from '../../frame/outputs.js';
import { saveFault } from '../../match/records.js';

/** The files of `--record`, one for each round. */
export class RecordFiles {
  readonly paths: string[] = [];

  constructor(private readonly name: string) {}

  /** The first round goes to the named file, unless that holds a game. Others take a free number. */
  write(round: number, text: string): void {
    const { name } = this;
    let path = this.paths[round] ?? (round === 0 && !holdsPlayedGame(name) ? name : undefined);
    if (path !== undefined) writeOutput(path, text);
    for (let number = Math.max(1, round); path === undefined; number++) {
      if (writeNew(numbered(name, number), text)) path = numbered(name, number);
    }
    this.paths[round] = path;
  }
}

/** A table in this process, with what no seat may know: its records and its plugins' faults. */
export class Host {
  readonly table: Table;
  /** The terminal, which the people share. */
  readonly seat: Seat;
  /** By round. */
  readonly faults = new Map<number, { readonly fault: PluginError; readonly record: string }>();
  #choices = 0;

  /** `failed` is told if a file cannot be written. */
  constructor(
    registry: Registry,
    setup: TableConfig & TableOptions,
    private readonly files: RecordFiles | undefined,
    private readonly failed: (error: Error) => void,
  ) {
    this.table = openTable(registry, { ...setup, shared: true, store: (save) => this.#store(save) });
    this.seat = this.table.connect();
    // A round that fails as it is dealt has no change to store.
    if (this.table.fault) this.save();
  }

  /** Writes the round as it stands. */
  save({ round: saved, progress, config }: TableSave = this.table.save): void {
    const [record, round, { fault }] = [saved?.record, progress.scoreboard.games, this.table];
    if (!record) return;
    this.files?.write(round, stringifyRecord(record));
    if (!fault || this.faults.has(round)) return;
    const job = { game: config.game, seed: Number(config.seed) };
    this.faults.set(round, {
      fault,
      record: this.files?.paths[round] ?? saveFault(job, { record: () => record }, round),
    });
  }

  /** Bots' moves can be made again, so only a person's choice or a result is worth a write. */
  #store(save: TableSave): void {
    const record = save.round?.record;
    const choices = record?.choices.filter(({ seat }) => save.config.opponents?.[seat] === HUMAN).length ?? 0;
    try {
      if (choices > this.#choices || record?.outcome) this.save(save);
      this.#choices = choices;
    } catch (error) {
      this.failed(error as Error);
    }
  }
}
