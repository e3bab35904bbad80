import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('guixin', () => {
  it('takes a card from any zone of each other player, and turns him over', () => {
    const { A, B } = scenario({
      A: { hand: 'duel peach♥3' },
      B: { general: 'god-cao-cao' },
      C: { judgements: 'lightning♠1' },
      D: { equipment: 'chitu♥5' },
    });
    A.use('duel', B);
    B.use('guixin');
    expect([B.hand, B.faceDown]).toEqual([['chitu♥5', 'lightning♠1', 'peach♥3'], true]);
  });

  it('works once for each point, so that Wine leaves him face up', () => {
    const { A, B } = scenario({
      A: { hand: 'wine kill flash flash', equipment: 'chitu' },
      B: { general: 'god-cao-cao' },
    });
    A.use('wine');
    A.use('kill', B);
    for (let point = 0; point < 2; point++) {
      B.use('guixin');
      B.choose('hand');
    }
    expect([B.hand.length, B.faceDown]).toEqual([2, false]);
  });

  it('is not offered if nobody has a card', () => {
    const { A, B } = scenario({ A: { hand: 'duel' }, B: { general: 'god-cao-cao' } });
    A.use('duel', B);
    expect(B.can('guixin')).toBe(false);
  });
});

describe('feiying', () => {
  it('puts him 1 farther from others, but not them from him', () => {
    const { A, B } = scenario({ B: { general: 'god-cao-cao' } });
    expect([A.distanceTo(B), B.distanceTo(A)]).toEqual([2, 1]);
  });

  it('adds to a horse', () => {
    const { A, B } = scenario({ B: { general: 'god-cao-cao', equipment: 'dilu' } });
    expect(A.distanceTo(B)).toBe(3);
  });

  it('is offset by mashu', () => {
    const { A, B } = scenario({ A: { general: 'ma-chao', hand: 'kill' }, B: { general: 'god-cao-cao' } });
    expect(A.can('kill', B)).toBe(true);
  });
});
