import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('juejing', () => {
  it('draws a card more for each lost HP', () => {
    const { A } = scenario({ phase: 'draw', A: { general: 'god-zhao-yun', hp: 1 } });
    expect(A.hand).toHaveLength(3);
  });

  it('keeps two more cards', () => {
    const { A, table } = scenario({ A: { general: 'god-zhao-yun', hand: 'kill kill kill kill' } });
    A.end();
    expect([A.hand.length, table.turn]).toEqual([4, 'B']);
  });

  it('draws nothing under a Supply Shortage', () => {
    const { A } = scenario({
      phase: 'judge',
      A: { general: 'god-zhao-yun', hp: 1, judgements: 'supply-shortage' },
      pile: 'kill♠7',
    });
    expect(A.hand).toEqual([]);
  });
});

describe('longhun', () => {
  it('takes as many cards as his HP, from hand or equipment', () => {
    const { A, B } = scenario({
      A: { general: 'god-zhao-yun', hand: 'flash♦2', equipment: 'zixing♦13' },
      B: { equipment: 'vine-armor' },
    });
    expect(A.can('longhun:fire-kill', 'flash', B)).toBe(false);
    A.use('longhun:fire-kill', 'flash', 'zixing', B);
    expect(B.hp).toBe(2);
  });

  it('takes one at 1 HP: a club as a Flash, a spade as a Nullification', () => {
    const { A, B } = scenario({
      A: { hand: 'kill duel' },
      B: { general: 'god-zhao-yun', hp: 1, hand: 'kill♣2 kill♠7' },
    });
    A.use('kill', B);
    B.use('longhun:flash', 'kill♣2');
    A.use('duel', B);
    B.use('longhun:nullification', 'kill♠7');
    expect([B.hp, B.hand]).toEqual([1, []]);
  });

  it('takes one heart for each Peach while he is dying', () => {
    const { A, B } = scenario({
      A: { hand: 'wine kill' },
      B: { general: 'god-zhao-yun', hp: 1, hand: 'kill♥10 kill♥11' },
    });
    A.use('wine');
    A.use('kill', B);
    B.use('longhun:peach', 'kill');
    B.use('longhun:peach', 'kill');
    expect(B.hp).toBe(1);
  });
});
