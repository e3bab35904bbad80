import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('hurts every other living player who plays no Kill', () => {
  const { A, C, D } = scenario({ A: { hand: 'barbarian-invasion' }, B: { dead: true }, C: { hand: 'kill' } });
  A.use('barbarian-invasion');
  C.play('kill');
  expect([A.hp, C.hp, D.hp]).toEqual([4, 4, 3]);
});

it('demands only one Kill, even from Lü Bu', () => {
  const { A, B } = scenario({ A: { general: 'lu-bu', hand: 'barbarian-invasion' }, B: { hand: 'kill' } });
  A.use('barbarian-invasion');
  B.play('kill');
  expect(B.hp).toBe(4);
});
