import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('kuangbao', () => {
  it('starts him with 2', () => {
    const { A } = scenario({ gameStart: true, A: { general: 'god-lu-bu' } });
    expect(A.marks).toEqual({ rage: 2 });
  });

  it('gives 1 for each point that he deals, chain damage included', () => {
    const { A, B } = scenario({
      A: { general: 'god-lu-bu', hand: 'wine fire-kill' },
      B: { chained: true },
      C: { chained: true },
    });
    A.use('wine');
    A.use('fire-kill', B);
    expect(A.marks).toEqual({ rage: 4 });
  });

  it('gives 1 for a point that he takes, and none for HP that he loses', () => {
    const { A, B } = scenario({ A: { hand: 'kill' }, B: { general: 'god-lu-bu', skills: ['kurou'] } });
    A.use('kill', B);
    A.end();
    B.use('kurou');
    expect([B.hp, B.marks]).toEqual([3, { rage: 1 }]);
  });
});

describe('wumou', () => {
  it('takes Rage or HP for a trick, as he likes', () => {
    const { A } = scenario({ A: { general: 'god-lu-bu', hand: 'ex-nihilo ex-nihilo', marks: { rage: 1 } } });
    A.use('ex-nihilo');
    A.choose('rage');
    A.use('ex-nihilo');
    expect([A.hp, A.marks]).toEqual([4, {}]);
  });

  it('is free for a delayed trick, and for recasting an Iron Chain', () => {
    const { A, B } = scenario({ A: { general: 'god-lu-bu', hand: 'indulgence iron-chain' } });
    A.use('indulgence', B);
    A.use('recast:iron-chain');
    expect(A.hp).toBe(5);
  });

  it('lets a Nullification that kills him take effect', () => {
    const { A, B } = scenario({ A: { hand: 'ex-nihilo' }, B: { general: 'god-lu-bu', hp: 1, hand: 'nullification' } });
    A.use('ex-nihilo');
    B.use('nullification');
    expect([B.alive, A.hand]).toEqual([false, []]);
  });
});

describe('wuqian', () => {
  it('lends wushuang for the turn, for 2 Rage', () => {
    const { A, B, D } = scenario({
      A: { general: 'god-lu-bu', hand: 'kill', marks: { rage: 3 } },
      D: { hand: 'flash' },
    });
    A.use('wuqian', B);
    expect(A.can('wuqian', D)).toBe(false);
    A.use('kill', D);
    D.use('flash');
    A.end();
    expect([D.hp, A.skills.includes('wushuang'), B.marks]).toEqual([3, false, {}]);
  });

  it('disables Vine Armour', () => {
    const { A, D } = scenario({
      A: { general: 'god-lu-bu', hand: 'kill', marks: { rage: 2 } },
      D: { equipment: 'vine-armor' },
    });
    A.use('wuqian', D);
    A.use('kill', D);
    expect(D.hp).toBe(3);
  });

  it('keeps a Silver Lion from healing as it leaves', () => {
    const { A, B } = scenario({
      A: { general: 'god-lu-bu', hand: 'dismantle', marks: { rage: 2 } },
      B: { hp: 2, equipment: 'silver-lion' },
    });
    A.use('wuqian', B);
    A.use('dismantle', B);
    expect([B.equipment, B.hp]).toEqual([[], 2]);
  });
});

describe('shenfen', () => {
  it('damages and strips everyone else, earns Rage, and turns him over', () => {
    const { A, B, C, D } = scenario({
      A: { general: 'god-lu-bu', marks: { rage: 9 } },
      B: { hand: 'kill kill kill kill peach♥3', equipment: 'chitu dilu' },
      C: { hand: 'flash' },
    });
    A.use('shenfen');
    B.choose('kill', 'kill', 'kill', 'kill');
    expect([B.hp, B.hand, B.equipment, C.hand, D.hp]).toEqual([3, ['peach♥3'], [], [], 3]);
    expect([A.marks, A.can('shenfen')]).toEqual([{ rage: 6, 'face-down': 1 }, false]);
  });

  it('needs 6 Rage', () => {
    const { A } = scenario({ A: { general: 'god-lu-bu', marks: { rage: 5 } } });
    expect(A.can('shenfen')).toBe(false);
  });

  it('goes on after ganglie has killed him', () => {
    const { A, B, C, D } = scenario({
      turn: 'B',
      A: { hand: 'flash' },
      B: { general: 'god-lu-bu', hp: 1, marks: { rage: 6 } },
      C: { general: 'xiahou-dun' },
      pile: 'kill♠7',
    });
    B.use('shenfen');
    C.use('ganglie');
    expect([B.alive, B.marks, D.hp, A.hp, A.hand]).toEqual([false, {}, 3, 3, []]);
  });
});
