import { afterEach, expect, it, vi } from 'vitest';
import { LIMITS } from '../limits.js';
import { scratchFolder } from '../testing/fixture.js';
import { sqliteStore } from './sqlite.js';

const HOUR = 3_600_000;

afterEach(() => void vi.useRealTimers());

it('lets a short code expire, and deletes a room only once it has been idle for the stated time', async () => {
  vi.useFakeTimers();
  const store = sqliteStore(scratchFolder());
  for (const key of ['idle', 'played']) await store.write(key, 'room', '{}');
  await store.claimCode('CODE', 'idle');
  vi.advanceTimersByTime(LIMITS.codeSeconds * 1000 - 1);
  expect(await store.findCode('CODE')).toBe('idle');
  vi.advanceTimersByTime(1);
  expect(await store.findCode('CODE')).toBeUndefined();

  vi.advanceTimersByTime((LIMITS.keptDays * 24 - 2) * HOUR);
  expect(await store.read('idle')).toEqual({ room: '{}' });
  await store.write('played', 'table', '{}');
  vi.advanceTimersByTime(3 * HOUR);
  expect([await store.read('idle'), await store.read('played')]).toEqual([{}, { room: '{}', table: '{}' }]);
  await store.close();
});
