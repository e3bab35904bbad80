import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('allows up to three different targets', () => {
  const { A, B, C, D, E } = scenario({ players: 6, A: { hand: 'kill', equipment: 'halberd' } });
  expect([A.can('kill', B, C), A.can('kill', B, C, D, E), A.can('kill', B, B)]).toEqual([true, false, false]);
});

it('counts a converted last hand card, but not equipment', () => {
  const { A, B, C } = scenario({ A: { general: 'guan-yu', hand: 'peach', equipment: 'halberd chitu' } });
  expect([A.can('wusheng', 'peach', B, C), A.can('wusheng', 'chitu', B, C)]).toEqual([true, false]);
  const empty = scenario({ A: { general: 'guan-yu', equipment: 'halberd chitu' } });
  expect(empty.A.can('wusheng', 'chitu', B, C)).toBe(false);
});

it('adds no target to another card', () => {
  const { A, B, C } = scenario({ A: { hand: 'duel', equipment: 'halberd' } });
  expect(A.can('duel', B, C)).toBe(false);
});
