import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('turns only a plain Kill into fire', () => {
  const { A, C } = scenario({ A: { general: 'guan-yu', hand: 'kill thunder-kill peach', equipment: 'vermilion-fan' } });
  expect(['kill', 'thunder-kill', 'peach'].map((card) => A.can('vermilion-fan', card, C))).toEqual([
    true,
    false,
    false,
  ]);
});

it('works for a Kill that is demanded to be used, but not played', () => {
  const { A, B, C } = scenario({
    A: { hand: 'duel borrowed-sword' },
    B: { hand: 'kill', equipment: 'vermilion-fan' },
    C: { equipment: 'vine-armor' },
  });
  A.use('duel', B);
  expect(B.can('vermilion-fan', 'kill')).toBe(false);
  A.use('borrowed-sword', B, C);
  B.use('vermilion-fan', 'kill');
  expect(C.hp).toBe(2);
});
