import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('kuanggu', () => {
  it('recovers for each point, even beyond what the victim had', () => {
    const { A, B } = scenario({ A: { general: 'wei-yan', hp: 1, hand: 'wine kill' }, B: { hp: 1 } });
    A.use('wine');
    A.use('kill', B);
    expect([B.alive, A.hp]).toEqual([false, 3]);
  });

  it('goes by the distance before the victim died', () => {
    const { A, B } = scenario({ A: { general: 'wei-yan', hp: 1, hand: 'duel' }, B: { hp: 1, equipment: 'dilu' } });
    A.use('duel', B);
    expect([B.alive, A.hp]).toEqual([false, 1]);
  });

  it('counts chain damage, but only to those who are near', () => {
    const { A, B, C, D } = scenario({
      A: { general: 'wei-yan', hp: 1, hand: 'fire-kill' },
      B: { chained: true },
      C: { chained: true },
      D: { chained: true },
    });
    A.use('fire-kill', B);
    expect([A.hp, C.hp, D.hp]).toEqual([3, 3, 3]);
  });
});
