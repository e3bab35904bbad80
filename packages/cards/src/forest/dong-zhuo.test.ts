import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('jiuchi', () => {
  it('strengthens a Kill, and shares its limit with real Wine', () => {
    const { A, B } = scenario({ A: { general: 'dong-zhuo', hand: 'duel♠1 kill♠7 wine' } });
    A.use('jiuchi', 'duel');
    expect([A.isOffered('jiuchi'), A.isOffered('wine')]).toEqual([false, false]);
    A.use('kill', B);
    expect(B.hp).toBe(2);
  });

  it('saves him, even from wansha', () => {
    const { A, B } = scenario({
      A: { general: 'jia-xu', hand: 'kill' },
      B: { general: 'dong-zhuo', hp: 1, hand: 'duel♠1' },
    });
    A.use('kill', B);
    B.use('jiuchi', 'duel');
    expect(B.hp).toBe(1);
  });

  it('takes neither a club nor equipment', () => {
    expect(
      scenario({ A: { general: 'dong-zhuo', hand: 'kill♣2', equipment: 'dayuan♠13' } }).A.isOffered('jiuchi'),
    ).toBe(false);
  });
});

describe('roulin', () => {
  const flashesNeeded = (user: object, target: string) => {
    const { A, B } = scenario({ A: { ...user, hand: 'kill' }, B: { general: target, hand: 'flash flash flash' } });
    A.use('kill', B);
    while (B.isOffered('flash')) B.use('flash');
    return 3 - B.hand.length;
  };

  it('takes two Flashes from a woman, and from him against one', () => {
    expect([
      flashesNeeded({ general: 'dong-zhuo' }, 'diao-chan'),
      flashesNeeded({ general: 'diao-chan' }, 'dong-zhuo'),
    ]).toEqual([2, 2]);
  });

  it('does nothing between men', () => {
    expect([flashesNeeded({ general: 'dong-zhuo' }, 'soldier'), flashesNeeded({}, 'dong-zhuo')]).toEqual([1, 1]);
  });

  it('does not add to wushuang', () => {
    expect(flashesNeeded({ general: 'diao-chan', skills: ['wushuang'] }, 'dong-zhuo')).toBe(2);
  });
});

describe('benghuai', () => {
  it.each([
    ['hp', 5, 8],
    ['maximum', 6, 7],
  ])('takes the %s that he chooses', (option, hp, maxHp) => {
    const { A } = scenario({ phase: 'end', A: { general: 'dong-zhuo', hp: 6 } });
    A.choose(option);
    expect([A.hp, A.maxHp]).toEqual([hp, maxHp]);
  });

  it('spares him in a tie for the least HP', () => {
    const { A, table } = scenario({ phase: 'end', A: { general: 'dong-zhuo', hp: 4 } });
    expect([A.hp, A.maxHp, table.turn]).toEqual([4, 8, 'B']);
  });

  it('is no damage for jianxiong or fangzhu', () => {
    const { A } = scenario({ phase: 'end', A: { general: 'dong-zhuo', skills: ['jianxiong', 'fangzhu'] } });
    A.choose('hp');
    expect([A.isOffered('jianxiong'), A.isOffered('fangzhu'), A.hp]).toEqual([false, false, 7]);
  });
});

describe('baonue', () => {
  const strike = (general: string, pile = 'kill♠7') => {
    const game = scenario({ turn: 'B', A: { general: 'dong-zhuo', hp: 4 }, B: { general, hand: 'kill' }, pile });
    game.B.use('kill', game.C);
    return game;
  };

  it.each([
    ['kill♠7', 5],
    ['kill♣2', 4],
  ])('on Lü Bu’s judgement %s leaves the lord at %i HP', (pile, hp) => {
    const { A, B } = strike('lu-bu', pile);
    B.use('baonue');
    expect(A.hp).toBe(hp);
  });

  it('is for Qun players alone', () => {
    expect(strike('guan-yu').B.isOffered('baonue')).toBe(false);
  });

  it('is not for his own damage', () => {
    const { A, B } = scenario({ A: { general: 'dong-zhuo', hp: 4, hand: 'kill' } });
    A.use('kill', B);
    expect([A.isOffered('baonue'), B.isOffered('baonue')]).toEqual([false, false]);
  });
});
