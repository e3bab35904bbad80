import { createMatch, createRegistry, definePack } from 'peachgarden';
import { expect, test } from 'peachgarden/testing';
import { sticks } from './sticks.js';

const registry = createRegistry(definePack({ id: 'test', version: '1', games: [sticks] }));

test('whoever takes the last one wins', () => {
  const match = createMatch(registry, { game: 'sticks', options: { heap: 5 } });
  match.apply('3');
  expect(match.actions()).toEqual(['1', '2']);
  match.apply('2');
  expect(match.outcome?.winners).toEqual([1]);
});
