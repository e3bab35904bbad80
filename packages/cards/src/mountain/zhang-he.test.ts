import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('qiaobian', () => {
  it('leaves a delayed trick waiting, and keeps a large hand, each for a card', () => {
    const { A, table } = scenario({
      phase: 'judge',
      A: { general: 'zhang-he', hp: 1, hand: 'kill kill flash', judgements: 'indulgence♠6' },
    });
    A.use('qiaobian', 'kill');
    A.end();
    A.use('qiaobian', 'kill');
    expect([A.judgements, A.hand.length, table.turn]).toEqual([['indulgence♠6'], 3, 'B']);
  });

  it('takes two players’ cards in place of the draw', () => {
    const { A, B, C } = scenario({
      phase: 'draw',
      A: { general: 'zhang-he', hand: 'kill' },
      B: { hand: 'flash♦2' },
      C: { hand: 'peach♥3' },
    });
    A.use('qiaobian', 'kill');
    A.choose(B, C);
    expect(A.hand).toEqual(['flash♦2', 'peach♥3']);
  });

  it('moves equipment only to an empty slot, which sets off xiaoji', () => {
    const { A, B, C } = scenario({
      A: { general: 'zhang-he', hand: 'kill' },
      B: { general: 'sun-shangxiang', equipment: 'chitu♥5' },
      C: { equipment: 'dayuan' },
    });
    A.use('qiaobian', 'kill');
    A.choose(B);
    expect([A.can(B), A.can(C)]).toEqual([false, false]);
    A.choose(A);
    B.use('xiaoji');
    expect([A.equipment, B.equipment]).toEqual([['chitu♥5'], []]);
  });

  it('moves a delayed trick at any distance, but not past qianxun or weimu', () => {
    const { A, B, C, D } = scenario({
      A: { general: 'zhang-he', hand: 'kill', judgements: 'indulgence♠6' },
      B: { general: 'lu-xun' },
      D: { general: 'jia-xu' },
    });
    A.use('qiaobian', 'kill');
    A.choose(A);
    expect([A.can(B), A.can(D)]).toEqual([false, false]);
    expect([A.judgements, C.judgements]).toEqual([[], ['indulgence♠6']]);
  });

  it('is not offered for a phase that is already lost', () => {
    const { A, table } = scenario({
      phase: 'judge',
      A: { general: 'zhang-he', hand: 'kill', judgements: 'indulgence' },
      pile: 'kill♠7',
    });
    expect([table.turn, table.asked.filter((asked) => asked === 'A: cards').length, A.hand.length]).toEqual([
      'B',
      3,
      3,
    ]);
  });
});
