import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('longdan uses a Flash as a Kill, within the limit', () => {
  const { A, B } = scenario({ A: { general: 'zhao-yun', hand: 'flash flash peach' } });
  expect(A.can('longdan', 'peach', B)).toBe(false);
  A.use('longdan', 'flash', B);
  expect([B.hp, A.can('longdan', 'flash', B)]).toEqual([3, false]);
});

it('longdan plays a Kill as a Flash', () => {
  const { A, B } = scenario({ A: { hand: 'arrow-barrage' }, B: { general: 'zhao-yun', hand: 'kill' } });
  A.use('arrow-barrage');
  B.play('longdan', 'kill');
  expect(B.hp).toBe(4);
});
