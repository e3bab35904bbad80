import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('luoyi raises a Duel that he wins, and ends with the turn', () => {
  const { A, B } = scenario({ phase: 'draw', A: { general: 'xu-chu', hand: 'duel' } });
  A.use('luoyi');
  A.use('duel', B);
  A.end();
  expect([B.hp, A.marks]).toEqual([2, {}]);
});

it('luoyi adds once to a chain', () => {
  const { A, B, C } = scenario({
    phase: 'draw',
    A: { general: 'xu-chu', hand: 'fire-kill' },
    B: { chained: true },
    C: { chained: true },
  });
  A.use('luoyi');
  A.use('fire-kill', B);
  expect([B.hp, C.hp]).toEqual([2, 2]);
});
