import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('drives the same Kill through, Wine and all', () => {
  const { A, B } = scenario({ A: { hand: 'wine kill peach peach', equipment: 'stone-axe' }, B: { hand: 'flash' } });
  A.use('wine');
  A.use('kill', B);
  B.use('flash');
  A.use('stone-axe', 'peach', 'peach');
  expect([B.hp, A.hand]).toEqual([2, []]);
});

it('is not offered with only one other card', () => {
  const { A, B, table } = scenario({ A: { hand: 'kill peach', equipment: 'stone-axe' }, B: { hand: 'flash' } });
  A.use('kill', B);
  B.use('flash');
  expect(table.asked).toEqual(['A: play', 'B: answer']);
});
