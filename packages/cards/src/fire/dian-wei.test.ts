import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('qiangxi', () => {
  it('costs 1 HP, and works once a phase', () => {
    const { A, B } = scenario({ A: { general: 'dian-wei' } });
    A.use('qiangxi', B);
    expect([A.hp, B.hp, A.isOffered('qiangxi')]).toEqual([3, 3, false]);
  });

  it('costs a weapon instead, whose range then does not count', () => {
    const { A, C } = scenario({ A: { general: 'dian-wei', hand: 'crossbow♣1 kill', equipment: 'kirin-bow♥5' } });
    expect([A.can('qiangxi', 'kirin-bow', C), A.can('qiangxi', 'kill', C)]).toEqual([false, false]);
    A.use('qiangxi', 'crossbow', C);
    expect([A.hp, C.hp, A.equipment]).toEqual([4, 3, ['kirin-bow♥5']]);
  });

  it('still deals its damage, with no source for fankui, if he dies of the cost', () => {
    const { B, C } = scenario({
      turn: 'B',
      B: { general: 'dian-wei', hp: 1, hand: 'kill' },
      C: { general: 'sima-yi' },
    });
    B.use('qiangxi', C);
    expect([C.isOffered('fankui'), B.alive, C.hp]).toEqual([false, false, 2]);
  });
});
