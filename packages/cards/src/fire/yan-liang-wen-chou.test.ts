import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('shuangxiong', () => {
  const general = 'yan-liang-wen-chou';

  it('takes the judgement card alone, and makes Duels of the other colour', () => {
    const { A, B } = scenario({ phase: 'draw', A: { general, hand: 'kill♠7 kill♣2' }, pile: 'flash♦2' });
    A.use('shuangxiong');
    expect(A.can('black-duels', 'flash', B)).toBe(false);
    A.use('black-duels', 'kill', B);
    A.use('black-duels', 'kill', B);
    expect([A.hand, B.hp]).toEqual([['flash♦2'], 2]);
  });

  it('goes by the card that guicai puts in, and takes that one', () => {
    const { A, B } = scenario({
      phase: 'draw',
      A: { general },
      B: { general: 'sima-yi', hand: 'kill♠7' },
      pile: 'flash♦2',
    });
    A.use('shuangxiong');
    B.use('guicai', 'kill');
    expect([A.hand, A.marks]).toEqual([['kill♠7'], { 'red-duels': 1 }]);
  });

  it('lasts for the turn, and is not offered when the phase is skipped', () => {
    const { A } = scenario({ phase: 'draw', A: { general } });
    A.use('shuangxiong');
    A.end();
    const starved = scenario({ phase: 'judge', A: { general, judgements: 'supply-shortage' }, pile: 'flash♦2' });
    expect([A.marks, starved.A.isOffered('shuangxiong')]).toEqual([{}, false]);
  });
});
