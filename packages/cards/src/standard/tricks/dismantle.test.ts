import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it.each([
  ['hand', 'flash♦2'],
  ['dilu', 'dilu♣5'],
  ['lightning', 'lightning♠1'],
])('discards from any zone, at any distance: %s', (pick, lost) => {
  const { A, C, table } = scenario({
    A: { hand: 'dismantle♠3' },
    C: { hand: 'flash♦2', equipment: 'dilu♣5', judgements: 'lightning♠1' },
  });
  A.use('dismantle', C);
  A.choose(pick);
  expect(table.discards).toEqual([lost, 'dismantle♠3']);
});

it('cannot be used on oneself', () => {
  const { A } = scenario({ A: { hand: 'dismantle', judgements: 'lightning' } });
  expect(A.can('dismantle', A)).toBe(false);
});
