import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('liegong', () => {
  it('bars the Flash of a target whose hand is within his range, and Eight Trigrams too', () => {
    const { A, B } = scenario({
      A: { general: 'huang-zhong', hand: 'kill' },
      B: { hand: 'flash', equipment: 'eight-trigrams' },
    });
    A.use('kill', B);
    A.use('liegong');
    expect([B.can('flash'), B.can('eight-trigrams'), B.hp]).toEqual([false, false, 3]);
  });

  it('needs a hand of at least his HP or at most his range', () => {
    const { A, B, D } = scenario({
      A: { general: 'huang-zhong', hp: 3, hand: 'kill kill', equipment: 'crossbow' },
      B: { hand: 'flash flash' },
      D: { hand: 'flash flash flash' },
    });
    A.use('kill', B);
    expect(A.can('liegong')).toBe(false);
    A.use('kill', D);
    expect(A.can('liegong')).toBe(true);
  });

  it('is not offered for the Kill of a Borrowed Sword', () => {
    const { A, B, C } = scenario({
      A: { hand: 'borrowed-sword' },
      B: { general: 'huang-zhong', hand: 'kill', equipment: 'crossbow' },
    });
    A.use('borrowed-sword', B, C);
    B.use('kill');
    expect(B.can('liegong')).toBe(false);
  });
});
