import { Random } from '@peachgarden/engine';
import type { Registry } from '@peachgarden/engine';
import type { Seat, Update } from '@peachgarden/live';
import { onTestFinished } from 'vitest';
import type { Setup } from '../protocol.js';
import type { Entry } from './entry.js';
import { StoredTable } from './stored-table.js';

/** A table as the page has it, over a store of one entry. */
export interface Tab {
  readonly stored: StoredTable;
  readonly seat: Seat;
  readonly entry: () => Entry;
  /** Waits for an ask, a hand-over or the end. */
  readonly settled: () => Promise<Update>;
  /** Waits for an ask or the end, taking the device if it must. */
  readonly asked: () => Promise<Update>;
}

export async function openTab(registry: Registry, from: Setup | Entry): Promise<Tab> {
  let entry = 'save' in from ? structuredClone(from) : undefined;
  const store = {
    trouble: undefined,
    list: () => Promise.resolve(entry ? [entry] : []),
    whole: (found: Entry) => Promise.resolve(found),
    put: (written: Entry) => Promise.resolve(Boolean((entry = written))),
    supersede: () => Promise.resolve(),
  };
  const start = { setup: entry?.setup ?? (from as Setup), remember: 'test', resume: entry?.id, spareSeed: '1' };
  const stored = await StoredTable.open(registry, store, { ...start, pace: 'instant' });
  if (store.trouble) throw new Error('The save was not opened.');
  onTestFinished(() => stored.table.close());
  const seat = stored.table.connect();
  stored.table.hold(false);
  const settled = async (): Promise<Update> => {
    for (;;) {
      const now = seat.present;
      if (now && (now.ask ?? now.handOver ?? now.outcome) !== undefined) return now;
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  const asked = async (): Promise<Update> => {
    const { handOver } = await settled();
    if (handOver !== undefined) await seat.takeDevice(handOver);
    return settled();
  };
  return { stored, seat, entry: () => entry as Entry, settled, asked };
}

/** Plays the round to its end at random. */
export async function finish({ seat, asked }: Tab): Promise<Update> {
  const random = new Random(1);
  for (let { ask } = await asked(); ask; { ask } = await asked()) await seat.pick(ask.id, random.pick(ask.actions));
  return asked();
}
