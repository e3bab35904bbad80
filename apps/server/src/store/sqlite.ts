/* eslint-disable @typescript-eslint/require-await -- SQLite answers at once, and its exceptions must become rejections. */
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { LIMITS } from '../limits.js';
import type { Store } from './store.js';

const SWEEP_MS = 60 * 60 * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Rooms in one file. It is locked for as long as it is open, so leases need no more than memory. */
export function sqliteStore(folder: string): Store {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, 'rooms.sqlite');
  // Seeds of games in play are in it, and SQLite gives its log the same rights.
  closeSync(openSync(file, 'a', 0o600));
  const database = new Database(file);
  database.exec(`
    PRAGMA busy_timeout = 2000;
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS parts (room TEXT, part TEXT, touched INTEGER, json TEXT, PRIMARY KEY (room, part));
    CREATE TABLE IF NOT EXISTS codes (code TEXT PRIMARY KEY, room TEXT, expires INTEGER);
  `);
  const run = (sql: string, ...values: (string | number)[]): number => database.prepare(sql).run(values).changes;
  const rows = <Row>(sql: string, ...values: (string | number)[]): Row[] => database.prepare(sql).all(values) as Row[];
  const put = database.prepare(
    'INSERT INTO parts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET touched = excluded.touched, json = excluded.json',
  );
  const leases = new Map<string, string>();

  const sweep = (): void => {
    const idle = 'SELECT room FROM parts GROUP BY room HAVING max(touched) < ?';
    try {
      run(`DELETE FROM parts WHERE room IN (${idle})`, Date.now() - LIMITS.keptDays * DAY_MS);
      run('DELETE FROM codes WHERE expires < ?', Date.now());
    } catch {
      // A full disk is reported by the rooms that meet it, and the next sweep tries again.
    }
  };
  sweep();
  const sweeper = setInterval(sweep, SWEEP_MS).unref();

  return {
    async read(key) {
      const found = rows<{ part: string; json: string }>('SELECT part, json FROM parts WHERE room = ?', key);
      return Object.fromEntries(found.map(({ part, json }) => [part, json]));
    },
    async write(key, part, json, holder) {
      if (holder !== undefined && leases.get(key) !== holder) return false;
      return put.run([key, part, Date.now(), json]).changes > 0;
    },
    claimCode: async (code, key) =>
      run('INSERT OR IGNORE INTO codes VALUES (?, ?, ?)', code, key, Date.now() + LIMITS.codeSeconds * 1000) > 0,
    findCode: async (code) =>
      rows<{ room: string }>('SELECT room FROM codes WHERE code = ? AND expires > ?', code, Date.now())[0]?.room,
    lease: async (key, holder) => leases.set(key, leases.get(key) ?? holder).get(key) === holder,
    holder: async (key) => leases.get(key),
    release: async (key, holder) => void (leases.get(key) === holder && leases.delete(key)),
    ping: async () => void rows('SELECT 1'),
    async close() {
      clearInterval(sweeper);
      database.close();
    },
  };
}
