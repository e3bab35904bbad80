import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('wusheng makes a Kill of a red card, which keeps its colour', () => {
  const { A, B, table } = scenario({
    A: { general: 'guan-yu', hand: 'flash♦2 duel♠1' },
    B: { equipment: 'renwang-shield' },
  });
  expect(A.can('wusheng', 'duel', B)).toBe(false);
  A.use('wusheng', 'flash', B);
  expect([B.hp, table.discards]).toEqual([3, ['flash♦2']]);
});

it('a horse that is spent as a Kill no longer shortens the distance', () => {
  const { A, C } = scenario({ A: { general: 'guan-yu', hand: 'flash♦2', equipment: 'chitu♥5' } });
  expect([A.can('wusheng', 'flash', C), A.can('wusheng', 'chitu', C)]).toEqual([true, false]);
});
