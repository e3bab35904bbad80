import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('hurts every other player who plays no Flash', () => {
  const { A, B, C, D } = scenario({ A: { hand: 'arrow-barrage' }, B: { hand: 'kill' }, C: { hand: 'flash' } });
  A.use('arrow-barrage');
  C.play('flash');
  expect([A.hp, B.hp, C.hp, D.hp]).toEqual([4, 3, 4, 3]);
});
