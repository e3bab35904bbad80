import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('adds 1 damage against every target of the next Kill', () => {
  const { A, B, C } = scenario({ A: { hand: 'wine kill', equipment: 'halberd' } });
  A.use('wine');
  expect(A.marks).toEqual({ drunk: 1 });
  A.use('kill', B, C);
  expect([B.hp, C.hp, A.marks]).toEqual([2, 2, {}]);
});

it('adds nothing to a Duel, and is not spent by a played Kill', () => {
  const { A, B } = scenario({ A: { hand: 'wine duel kill kill' }, B: { hand: 'kill' } });
  A.use('wine');
  A.use('duel', B);
  B.play('kill');
  A.play('kill');
  expect(B.hp).toBe(3);
  A.use('kill', B);
  expect(B.hp).toBe(1);
});

it('wears off when the turn ends', () => {
  const { A } = scenario({ A: { hand: 'wine' } });
  A.use('wine');
  A.end();
  expect(A.marks).toEqual({});
});

it('can still be drunk for its bonus after a rescue with it', () => {
  const { A } = scenario({ A: { general: 'huang-gai', hp: 1, hand: 'wine wine' } });
  A.use('kurou');
  A.use('wine');
  expect([A.hp, A.marks]).toEqual([1, {}]);
  A.use('wine');
  expect(A.marks).toEqual({ drunk: 1 });
});
