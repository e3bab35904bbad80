import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('cancels a Kill, and cannot be used by itself', () => {
  const { A, B } = scenario({ A: { hand: 'kill flash' }, B: { hand: 'flash' } });
  expect(A.isOffered('flash')).toBe(false);
  A.use('kill', B);
  B.use('flash');
  expect([B.hp, B.hand]).toEqual([4, []]);
});

it('is no answer to a Duel or an invasion', () => {
  const { A, B } = scenario({ A: { hand: 'duel barbarian-invasion' }, B: { hand: 'flash' } });
  A.use('duel', B);
  expect(B.isOffered('flash')).toBe(false);
  A.use('barbarian-invasion');
  expect(B.isOffered('flash')).toBe(false);
});
