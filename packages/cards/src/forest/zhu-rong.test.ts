import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('juxiang', () => {
  it('spares her, and gives her the card', () => {
    const { A, B, C } = scenario({ A: { hand: 'barbarian-invasion♠7' }, B: { general: 'zhu-rong' } });
    A.use('barbarian-invasion');
    expect([B.hp, C.hp, B.hand]).toEqual([4, 3, ['barbarian-invasion♠7']]);
  });

  it('does not bring back her own', () => {
    const { A } = scenario({ A: { general: 'zhu-rong', hand: 'barbarian-invasion' } });
    A.use('barbarian-invasion');
    expect(A.hand).toEqual([]);
  });

  it('comes too late after jianxiong', () => {
    const { A, B, C } = scenario({
      A: { hand: 'barbarian-invasion♠7' },
      B: { general: 'zhu-rong' },
      C: { general: 'cao-cao' },
    });
    A.use('barbarian-invasion');
    C.use('jianxiong');
    expect([B.hand, C.hand]).toEqual([[], ['barbarian-invasion♠7']]);
  });
});

describe('lieren', () => {
  it.each([
    ['flash♦8', ['chitu♥5']],
    ['flash♦7', []],
  ])('with %s against a 7 takes %j', (card, taken) => {
    const { A, B } = scenario({
      A: { general: 'zhu-rong', hand: `kill ${card}` },
      B: { hand: 'kill♠7', equipment: 'chitu♥5' },
    });
    A.use('kill', B);
    A.use('lieren');
    expect(A.hand).toEqual(taken);
  });

  it('comes before the victim’s fankui', () => {
    const { A, B } = scenario({
      A: { general: 'zhu-rong', hand: 'kill flash♦8' },
      B: { general: 'sima-yi', hand: 'kill♠7', equipment: 'chitu♥5' },
    });
    A.use('kill', B);
    A.use('lieren');
    B.use('fankui');
    expect([A.hand, B.hand, B.equipment]).toEqual([[], ['chitu♥5'], []]);
  });

  it('is not offered along a chain, or for a Duel', () => {
    const { A, B, C } = scenario({
      A: { general: 'zhu-rong', hand: 'fire-kill duel flash' },
      B: { chained: true },
      C: { chained: true, hand: 'flash' },
    });
    A.use('fire-kill', B);
    expect(A.isOffered('lieren')).toBe(false);
    A.use('duel', C);
    expect([A.isOffered('lieren'), C.hp]).toEqual([false, 2]);
  });
});
