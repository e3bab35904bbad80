import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('lifts the Kill limit, even after a Kill, and no other limit', () => {
  const { A, B } = scenario({ A: { hand: 'kill kill fire-kill crossbow wine wine' } });
  A.use('kill', B);
  A.use('crossbow');
  A.use('kill', B);
  A.use('fire-kill', B);
  A.use('wine');
  expect([B.hp, A.range, A.isOffered('wine')]).toEqual([1, 1, false]);
});

it('does not lift the limit for the Kill that it is spent as', () => {
  const { A, B } = scenario({ A: { general: 'guan-yu', hand: 'kill', equipment: 'crossbow♦1' } });
  A.use('kill', B);
  expect(A.can('wusheng', 'crossbow', B)).toBe(false);
});
