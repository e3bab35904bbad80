import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('takes any card of a hand with equal chance', () => {
  const taken = Array.from({ length: 60 }, (_, seed) => {
    const { A, B } = scenario({ seed, A: { hand: 'snatch' }, B: { hand: 'kill♠7 flash♦2 peach♥3' } });
    A.use('snatch', B);
    return A.hand[0];
  });
  for (const card of ['kill♠7', 'flash♦2', 'peach♥3'])
    expect(taken.filter((name) => name === card).length).toBeGreaterThan(10);
});

it('reaches further with a horse', () => {
  const { A, C } = scenario({ A: { hand: 'snatch', equipment: 'chitu' }, C: { equipment: 'crossbow♣1' } });
  A.use('snatch', C);
  expect([A.hand, C.equipment]).toEqual([['crossbow♣1'], []]);
});
