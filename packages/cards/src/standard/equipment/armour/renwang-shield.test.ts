import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it.each([
  ['kill♣2', 4],
  ['thunder-kill♠4', 4],
  ['kill♥10', 3],
  ['duel♠1', 3],
])('%s leaves %i HP', (hand, hp) => {
  const { A, B } = scenario({ A: { hand }, B: { equipment: 'renwang-shield' } });
  A.use(hand, B);
  expect(B.hp).toEqual(hp);
});
