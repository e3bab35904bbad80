import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('heals every wounded player by 1', () => {
  const { A, B, C } = scenario({ A: { hp: 3, hand: 'peach-garden' }, C: { hp: 1 } });
  A.use('peach-garden');
  expect([A.hp, B.hp, C.hp]).toEqual([4, 4, 2]);
});

it('can be used when nobody is wounded', () => {
  const { A, table } = scenario({ A: { hand: 'peach-garden♥1' } });
  A.use('peach-garden');
  expect(table.discards).toEqual(['peach-garden♥1']);
});
