import { Series } from '@peachgarden/engine';
import type { Registry } from '@peachgarden/engine';
import { parsePace } from './commands.js';
import { Director } from './director.js';
import { refusal } from './errors.js';
import type { TableOptions } from './options.js';
import { SAVE_VERSION } from './save.js';
import type { TableConfig, TableSave } from './save.js';
import { Table } from './table.js';

/** Deals a series for people and bots. Throws `InputError` for a set-up that cannot be played. */
export function openTable(
  registry: Registry,
  setup: TableConfig & TableOptions & Partial<Pick<TableSave, 'edition'>>,
): Table {
  const { options, deck, give, pool, edition = 0 } = setup;
  const { game, opponents, seed, starter, progress } = new Series(registry, setup);
  const config = { game: game.id, opponents, seed, starter, options, deck, give, pool };
  const blank = { asks: [], people: [], earlier: [], edition, paused: false, watching: 'all' } as const;
  return restoreTable(registry, { version: SAVE_VERSION, config, progress, ...blank }, setup);
}

/** Goes on from a save, at the very ask at which it was made. Throws `InputError` if it does not fit the rules. */
export function restoreTable(registry: Registry, save: TableSave, options: TableOptions = {}): Table {
  if (save.version !== SAVE_VERSION) throw refusal('version', { version: String(save.version), known: SAVE_VERSION });
  return new Table(new Director(registry, save, { ...options, pace: parsePace(options.pace ?? 'normal') }));
}
