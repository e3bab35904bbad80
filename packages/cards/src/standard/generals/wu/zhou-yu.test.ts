import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('yingzi draws a third card', () => {
  const { A } = scenario({ phase: 'draw', A: { general: 'zhou-yu' } });
  A.use('yingzi');
  expect(A.hand.length).toBe(3);
});

it('fanjian does no damage for the right suit, and is used once', () => {
  const { A, B, C } = scenario({ A: { general: 'zhou-yu', hand: 'peach♥3 peach♥4' } });
  A.use('fanjian', C);
  C.choose('heart');
  expect([C.hp, C.hand.length, A.can('fanjian', B)]).toEqual([4, 1, false]);
});

it('fanjian needs a hand card', () => {
  const { A, B } = scenario({ A: { general: 'zhou-yu', equipment: 'chitu' } });
  expect(A.can('fanjian', B)).toBe(false);
});
