import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('heals its user any number of times, up to the maximum', () => {
  const { A } = scenario({ A: { hp: 2, hand: 'peach peach peach' } });
  A.use('peach');
  A.use('peach');
  expect([A.hp, A.isOffered('peach')]).toEqual([4, false]);
});

it('rescues a dying player at any distance', () => {
  const { A, B, D } = scenario({ A: { hand: 'kill' }, B: { hp: 1 }, D: { hp: 2, hand: 'peach' } });
  A.use('kill', B);
  D.use('peach');
  expect([B.hp, D.hp]).toEqual([1, 2]);
});
