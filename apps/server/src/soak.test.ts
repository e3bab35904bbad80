import { expect, it } from 'vitest';
import { scratchFolder, serve } from './testing/fixture.js';
import { soakRooms } from './testing/soak.js';

const plan = { games: 10, atOnce: 10, killEvery: 250, seed: 1 };

it('every game ends and replays over a bad network, on a server that is killed', async () => {
  const { faults, kills, repeat, delay } = await soakRooms({
    ...plan,
    servers: [await serve(['--data', scratchFolder()])],
  });
  expect(faults).toEqual([]);
  expect(Math.min(kills, repeat, delay)).toBeGreaterThan(0);
}, 300_000);
