import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('prevents all the damage, and takes hand or equipment but no delayed trick', () => {
  const { A, B } = scenario({
    A: { hand: 'wine fire-kill', equipment: 'ice-sword' },
    B: { general: 'xiahou-dun', chained: true, hand: 'kill', equipment: 'dilu', judgements: 'lightning' },
  });
  A.use('wine');
  A.use('fire-kill', B);
  A.use('ice-sword');
  expect(A.isOffered('lightning')).toBe(false);
  A.choose('dilu');
  expect([B.can('ganglie'), B.hp, B.chained, B.hand, B.equipment]).toEqual([false, 4, true, [], []]);
});

it('is not offered against a target with no cards, or for chain damage', () => {
  const { A, B, C } = scenario({
    A: { hand: 'fire-kill', equipment: 'ice-sword' },
    B: { chained: true },
    C: { chained: true, hand: 'kill' },
  });
  A.use('fire-kill', B);
  expect([A.isOffered('ice-sword'), B.hp, C.hp]).toEqual([false, 3, 3]);
});
