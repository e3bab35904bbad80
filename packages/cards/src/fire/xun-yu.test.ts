import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('quhu', () => {
  const duel = (mine: string, more: object = {}) => {
    const game = scenario({ A: { general: 'xun-yu', hand: mine }, C: { hand: 'kill♠7' }, ...more });
    game.A.use('quhu', game.C);
    return game;
  };

  it('wins a blow at anyone in the loser’s range, not his own', () => {
    const { A, B, C } = duel('kill♠8');
    expect([A.can(A), A.can(C)]).toEqual([false, false]);
    A.choose(B);
    expect([A.hp, B.hp, A.isOffered('quhu')]).toEqual([3, 3, false]);
  });

  it('turns on him in a tie', () => {
    expect(duel('flash♦7').A.hp).toBe(2);
  });

  it('makes the loser the source, for fankui and for a rebel’s bounty', () => {
    const { A, C, D } = duel('kill♠8', { D: { hp: 1 } });
    A.choose(D);
    expect([D.alive, A.hand.length, C.hand.length]).toEqual([false, 0, 3]);
    const game = duel('kill♠8', { B: { general: 'sima-yi' }, C: { hand: 'kill♠7', equipment: 'dilu♣5' } });
    game.A.choose(game.B);
    game.B.use('fankui');
    expect(game.B.hand).toEqual(['dilu♣5']);
  });

  it('needs a player with more HP and a hand card', () => {
    const { A } = scenario({ A: { general: 'xun-yu', hand: 'kill' }, B: { hp: 3, hand: 'kill' } });
    expect(A.isOffered('quhu')).toBe(false);
  });
});

describe('jieming', () => {
  it('fills a hand to the maximum HP, once for each point of a Kill with Wine', () => {
    const { A, B, C } = scenario({ A: { hand: 'wine kill' }, B: { general: 'xun-yu' }, C: { hp: 1, hand: 'kill' } });
    A.use('wine');
    A.use('kill', B);
    B.use('jieming', B);
    B.use('jieming', C);
    expect([B.isOffered('jieming'), B.hand.length, C.hand.length]).toEqual([false, 3, 4]);
  });

  it('stops at five cards', () => {
    const { A, B, C } = scenario({ A: { hand: 'kill' }, B: { general: 'xun-yu' }, C: { general: 'dong-zhuo' } });
    A.use('kill', B);
    B.use('jieming', C);
    expect(C.hand).toHaveLength(5);
  });

  it('is not offered for a full hand, nor after fatal damage', () => {
    const { A, B, C } = scenario({
      A: { hand: 'kill kill', equipment: 'crossbow' },
      B: { general: 'xun-yu', hp: 2 },
      C: { hand: 'kill kill kill kill' },
    });
    A.use('kill', B);
    expect([B.can('jieming', C), B.can('jieming', A)]).toEqual([false, true]);
    A.use('kill', B);
    expect([B.isOffered('jieming'), B.alive]).toEqual([false, false]);
  });
});
