import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('kurou trades HP for cards any number of times, and is not damage', () => {
  const { A } = scenario({ A: { general: 'huang-gai', chained: true } });
  for (let times = 0; times < 3; times++) A.use('kurou');
  expect([A.hp, A.hand.length, A.chained]).toEqual([1, 6, true]);
});

it('a death by kurou draws nothing, has no killer, and ends the turn', () => {
  const { A, D, table } = scenario({ turn: 'D', D: { general: 'huang-gai', hp: 1 }, pile: 'kill♠7 kill♠8' });
  D.use('kurou');
  expect([D.alive, table.turn, A.hand]).toEqual([false, 'A', ['kill♠7', 'kill♠8']]);
});
