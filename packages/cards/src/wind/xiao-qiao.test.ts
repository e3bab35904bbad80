import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('tianxiang', () => {
  it('passes on all the damage, and its taker draws for the HP that they have lost', () => {
    const { A, B, C, table } = scenario({
      A: { hand: 'wine kill' },
      B: { general: 'xiao-qiao', hand: 'peach♥3 flash♦2' },
      C: { hp: 3 },
    });
    A.use('wine');
    A.use('kill', B);
    expect(B.can('tianxiang', 'flash', C)).toBe(false);
    B.use('tianxiang', 'peach', C);
    expect([B.hp, C.hp, C.hand.length]).toEqual([3, 1, 3]);
    expect(table.log().join()).not.toContain('prevented');
  });

  it('skips her armour and meets the taker’s, and comes back to her along a chain', () => {
    const { A, B, C } = scenario({
      A: { hand: 'fire-kill' },
      B: { general: 'xiao-qiao', hand: 'peach♥3', chained: true, equipment: 'silver-lion' },
      C: { chained: true, equipment: 'vine-armor' },
    });
    A.use('fire-kill', B);
    B.use('tianxiang', 'peach', C);
    expect([C.hp, B.hp, B.chained]).toEqual([2, 2, false]);
  });

  it('meets the armour of a taker whom the same Qinggang Sword is about to strike', () => {
    const { A, B, C } = scenario({
      A: { general: 'taishi-ci', marks: { emboldened: 1 }, hand: 'wine kill', equipment: 'qinggang-sword' },
      B: { general: 'xiao-qiao', hand: 'peach♥3' },
      C: { equipment: 'silver-lion' },
      pile: 'duel♠1 duel♣1',
    });
    A.use('wine');
    A.use('kill', B, C);
    B.use('tianxiang', 'peach', C);
    expect(C.hp).toBe(4 - 1 - 2);
  });

  it('keeps the source, who is rewarded if the taker dies', () => {
    const { A, B, D } = scenario({ A: { hand: 'kill' }, B: { general: 'xiao-qiao', hand: 'peach♥3' }, D: { hp: 1 } });
    A.use('kill', B);
    B.use('tianxiang', 'peach', D);
    expect([D.alive, D.hand, A.hand.length]).toEqual([false, [], 3]);
  });
});

describe('hongyan', () => {
  it('makes her judgement a heart, so Lightning misses', () => {
    const { A, B } = scenario({
      phase: 'judge',
      A: { general: 'xiao-qiao', judgements: 'lightning♠1' },
      pile: 'kill♠7',
    });
    expect([A.hp, B.judgements]).toEqual([3, ['lightning♠1']]);
  });

  it('makes her spade Kill red against a Renwang Shield, and a spade pay for tianxiang', () => {
    const { A, B, C } = scenario({
      A: { general: 'xiao-qiao', hand: 'kill♠7 duel♣1 snatch♠3' },
      B: { hand: 'kill', equipment: 'renwang-shield' },
    });
    A.use('kill', B);
    A.use('duel', B);
    B.play('kill');
    A.use('tianxiang', 'snatch', C);
    expect([A.hp, B.hp, C.hp]).toEqual([3, 3, 3]);
  });

  it('makes the card that she gets from fanjian a heart', () => {
    const { A, B } = scenario({ A: { general: 'zhou-yu', hand: 'kill♠7' }, B: { general: 'xiao-qiao' } });
    A.use('fanjian', B);
    B.choose('heart');
    expect([B.hp, B.hand]).toEqual([3, ['kill♠7']]);
  });

  it('is not told as the use of one card as another', () => {
    const { A, B, table } = scenario({ A: { general: 'xiao-qiao', hand: 'kill♠7' } });
    A.use('kill', B);
    expect(table.events.filter(({ type }) => type === 'uses')).toMatchObject([{ converted: false }]);
  });

  it('ends once the card has left her', () => {
    const { A, table } = scenario({ A: { general: 'xiao-qiao', hand: 'lightning♠1' } });
    A.use('lightning');
    expect(table.settle().seats[0]?.judgements).toEqual([
      { id: 'lightning', name: 'lightning♠1', suit: 'spade', rank: 1 },
    ]);
  });
});
