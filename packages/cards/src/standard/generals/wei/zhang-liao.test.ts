import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('tuxi may take from just one player, and never from three', () => {
  const hand = 'flash';
  const { A, B, C, D } = scenario({
    phase: 'draw',
    A: { general: 'zhang-liao' },
    B: { hand },
    C: { hand: 'kill♠7' },
    D: { hand },
  });
  expect(A.can('tuxi', B, C, D)).toBe(false);
  A.use('tuxi', C);
  expect(A.hand).toEqual(['kill♠7']);
});

it('without tuxi he draws as usual', () => {
  const { A } = scenario({ phase: 'draw', A: { general: 'zhang-liao' }, B: { hand: 'flash' } });
  expect(A.hand.length).toBe(2);
});
