import { Series, createRegistry, definePack } from 'peachgarden';
import { expect, test } from 'peachgarden/testing';
import { gambler } from './gambler.js';

const registry = createRegistry(definePack({ id: 'test', version: '1', opponents: [gambler] }));

test('beats random at tic-tac-toe', async () => {
  const series = new Series(registry, { game: 'tic-tac-toe', opponents: ['gambler', 'random'], seed: 1 });
  const { wins } = await series.play(40);
  expect(wins[0]).toBeGreaterThan(28);
});
