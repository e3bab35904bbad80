import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('deals fire damage, and shares the limit of a Kill', () => {
  const { A, B, table } = scenario({ A: { hand: 'fire-kill kill' } });
  A.use('fire-kill', B);
  expect(table.log()).toContain('B takes 1 fire damage (3/4 HP).');
  expect(A.can('kill', B)).toBe(false);
});

it('meets a demand for a Kill, and lends it no fire', () => {
  const { A, B } = scenario({ A: { hand: 'duel', chained: true }, B: { hand: 'fire-kill' } });
  A.use('duel', B);
  B.play('fire-kill');
  expect([A.hp, A.chained]).toEqual([3, true]);
});
