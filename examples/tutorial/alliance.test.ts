import { createMatch, createRegistry, definePack } from 'peachgarden';
import { expect, test } from 'peachgarden/testing';
import { alliance } from './alliance.js';

const registry = createRegistry(definePack({ id: 'test', version: '1', games: [alliance] }));

test('partners win together', async () => {
  const match = createMatch(registry, { game: 'alliance', opponents: ['eager'], seed: 1 });
  while (!match.outcome) await match.step();
  const [first = 0] = match.outcome.winners;
  expect(match.outcome.winners).toEqual([first, first + 2]);
});
