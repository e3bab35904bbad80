import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('xingshang', () => {
  it('takes the hand unseen and the equipment, but no delayed trick', () => {
    const { A, B, C, table } = scenario({
      A: { hand: 'kill' },
      B: { hp: 1, hand: 'duel♠1', equipment: 'chitu♥5', judgements: 'lightning♠1' },
      C: { general: 'cao-pi' },
    });
    A.use('kill', B);
    C.use('xingshang');
    expect([C.hand, table.discards.includes('lightning♠1')]).toEqual([['chitu♥5', 'duel♠1'], true]);
    expect(table.log(3).join()).not.toContain('Duel');
  });

  it('comes before the penalty for a loyalist, which then takes it all', () => {
    const { A, C } = scenario({ A: { general: 'cao-pi', hand: 'duel' }, C: { hp: 1, hand: 'flash' } });
    A.use('duel', C);
    A.use('xingshang');
    expect(A.hand).toEqual([]);
  });

  it('sets off no xiaoji for the dead, and is not offered for a player with nothing', () => {
    const { A, B, D } = scenario({
      A: { general: 'cao-pi', hand: 'duel duel' },
      B: { general: 'sun-shangxiang', hp: 1, equipment: 'chitu♥5' },
      D: { hp: 1, role: 'loyalist' },
    });
    A.use('duel', B);
    A.use('xingshang');
    expect([B.isOffered('xiaoji'), B.hand]).toEqual([false, []]);
    A.use('duel', D);
    expect(A.isOffered('xingshang')).toBe(false);
  });
});

describe('fangzhu', () => {
  it('costs a player a turn, for as many cards as he has lost HP', () => {
    const { A, B, D, table } = scenario({ A: { hand: 'kill' }, D: { general: 'cao-pi', hp: 2 } });
    A.use('kill', D);
    D.use('fangzhu', B);
    expect([B.hand.length, B.faceDown]).toEqual([2, true]);
    A.end();
    expect([table.turn, B.faceDown]).toEqual(['C', false]);
  });

  it('turns a face-down player face up', () => {
    const { A, B, C } = scenario({ A: { hand: 'kill' }, B: { general: 'cao-pi' }, C: { faceDown: true } });
    A.use('kill', B);
    B.use('fangzhu', C);
    expect(C.faceDown).toBe(false);
  });

  it('comes once for a Kill with Wine, and the turn player finishes the turn', () => {
    const { A, B, table } = scenario({ A: { hand: 'wine kill' }, B: { general: 'cao-pi' } });
    A.use('wine');
    A.use('kill', B);
    B.use('fangzhu', A);
    expect([B.isOffered('fangzhu'), A.faceDown, table.turn, table.phase]).toEqual([false, true, 'A', 'play']);
  });
});

describe('songwei', () => {
  const judging = (general: string, pile: string, lord: object = {}) =>
    scenario({
      turn: 'B',
      phase: 'judge',
      A: { general: 'cao-pi', ...lord },
      B: { general, judgements: 'lightning' },
      pile,
    });

  it('is the Wei player’s to offer, even if tiandu takes the card', () => {
    const { A, B } = judging('guo-jia', 'kill♣2 peach♥3');
    B.use('tiandu');
    B.use('songwei');
    expect(A.hand).toEqual(['peach♥3']);
  });

  it('needs a black card, a Wei player and the lord', () => {
    const games = [
      judging('xu-chu', 'peach♥3'),
      judging('guan-yu', 'kill♣2'),
      judging('xu-chu', 'kill♣2', { role: 'rebel' }),
    ];
    expect(games.map(({ B }) => B.isOffered('songwei'))).toEqual([false, false, false]);
  });

  it('does nothing for his own judgement', () => {
    const { A } = scenario({ phase: 'judge', A: { general: 'cao-pi', judgements: 'lightning' }, pile: 'kill♣2' });
    expect(A.isOffered('songwei')).toBe(false);
  });
});
