import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('tiaoxin', () => {
  it('costs a card unless they strike, once a phase', () => {
    const { A, B } = scenario({ A: { general: 'jiang-wei' }, B: { equipment: 'chitu' } });
    A.use('tiaoxin', B);
    expect([B.equipment, A.isOffered('tiaoxin')]).toEqual([[], false]);
  });

  it('goes by their range, not his', () => {
    const { A, C, D } = scenario({
      players: 6,
      A: { general: 'jiang-wei', equipment: 'kirin-bow' },
      D: { equipment: 'halberd' },
    });
    expect([A.can('tiaoxin', C), A.can('tiaoxin', D)]).toEqual([false, true]);
  });

  it('is met by a Kill of wusheng, even a dodged one', () => {
    const { A, B } = scenario({
      A: { general: 'jiang-wei', hand: 'flash' },
      B: { general: 'guan-yu', hand: 'peach♥3 duel♠1' },
    });
    A.use('tiaoxin', B);
    B.use('wusheng', 'peach');
    A.use('flash');
    expect([A.hp, B.hand]).toEqual([4, ['duel♠1']]);
  });
});

describe('zhiji', () => {
  it('heals him if he likes, and gives Zhuge Liang’s guanxing in the same phase', () => {
    const { A } = scenario({ phase: 'start', A: { general: 'jiang-wei', hp: 2 } });
    A.choose('recover');
    expect([A.isOffered('guanxing'), A.hp, A.maxHp]).toEqual([true, 3, 3]);
  });

  it('draws for him if he is unwounded', () => {
    const { A } = scenario({ phase: 'start', A: { general: 'jiang-wei' } });
    expect([A.isOffered('recover'), A.hand.length, A.hp]).toEqual([false, 4, 3]);
  });

  it('sleeps while he holds a card, though he spends it later in the turn', () => {
    const { A, B } = scenario({
      phase: 'start',
      A: { general: 'jiang-wei', hand: 'kill', judgements: 'supply-shortage' },
      pile: 'flash♦2',
    });
    A.use('kill', B);
    expect([A.hand, A.skills]).toEqual([[], ['tiaoxin', 'zhiji']]);
  });
});
