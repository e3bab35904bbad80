import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('chains one or two players, its user included, for longer than a turn', () => {
  const { A, B, C, D } = scenario({ A: { hand: 'iron-chain iron-chain' } });
  expect(A.can('iron-chain', A, B, C)).toBe(false);
  A.use('iron-chain', A, C);
  A.use('iron-chain', B);
  A.end();
  expect([A.chained, B.chained, C.chained, D.chained]).toEqual([true, true, true, false]);
});

it('is nullified for each target separately', () => {
  const { A, B, C, D } = scenario({ A: { hand: 'iron-chain' }, D: { hand: 'nullification' } });
  A.use('iron-chain', C, B);
  D.use('nullification');
  expect([B.chained, C.chained]).toEqual([false, true]);
});

it('lets lianying draw before the recast does', () => {
  const { A } = scenario({ A: { general: 'lu-xun', hand: 'iron-chain' }, pile: 'kill♠7 flash♦2' });
  A.choose('recast:iron-chain');
  A.use('lianying');
  expect(A.hand).toEqual(['flash♦2', 'kill♠7']);
});
