import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('shelie', () => {
  it('takes one card of each suit that appears, and discards the rest', () => {
    const { A, table } = scenario({
      phase: 'draw',
      A: { general: 'god-lu-meng' },
      pile: 'kill♠7 kill♠8 peach♥3 peach♥4 flash♦2',
    });
    A.use('shelie');
    expect(A.can('kill♠7', 'kill♠8', 'flash')).toBe(false);
    A.choose('kill♠8', 'peach♥3', 'flash');
    expect([A.hand, table.discards]).toEqual([
      ['flash♦2', 'kill♠8', 'peach♥3'],
      ['kill♠7', 'peach♥4'],
    ]);
  });

  it('replaces the extra card of yingzi too', () => {
    const { A } = scenario({
      phase: 'draw',
      A: { general: 'god-lu-meng', skills: ['yingzi'] },
      pile: 'kill♠7 kill♠8 kill♠9 kill♠10 duel♠1',
    });
    A.use('yingzi');
    A.use('shelie');
    A.choose('duel');
    expect(A.hand).toEqual(['duel♠1']);
  });

  it('is not offered in a phase that Supply Shortage skips', () => {
    const { A } = scenario({
      phase: 'judge',
      A: { general: 'god-lu-meng', judgements: 'supply-shortage' },
      pile: 'kill♠7',
    });
    expect([A.can('shelie'), A.hand]).toEqual([false, []]);
  });
});

describe('gongxin', () => {
  it('shows the hand to him alone, once, and discards a heart', () => {
    const { A, B, C, table } = scenario({
      A: { general: 'god-lu-meng' },
      B: { hand: 'peach♥3 kill♠7' },
      C: { hand: 'kill' },
    });
    A.use('gongxin', B);
    expect(A.can('kill')).toBe(false);
    A.choose('peach');
    A.choose('discard');
    expect([B.hand, A.can('gongxin', C)]).toEqual([['kill♠7'], false]);
    expect([0, 2].map((seat) => table.view(seat).seats[1]?.hand.cards.length)).toEqual([1, 0]);
  });

  it('puts the heart on the draw pile, where everyone knows it', () => {
    const { A, B, table } = scenario({ A: { general: 'god-lu-meng' }, B: { hand: 'peach♥3 kill♠7' } });
    A.use('gongxin', B);
    A.choose('peach');
    A.choose('top');
    expect(table.view(2).drawPile.cards).toMatchObject([{ name: 'peach♥3', depth: 0 }]);
  });

  it('finds a heart in a spade of hongyan', () => {
    const { A, B } = scenario({ A: { general: 'god-lu-meng' }, B: { general: 'xiao-qiao', hand: 'kill♠7' } });
    A.use('gongxin', B);
    A.choose('kill');
    A.choose('discard');
    expect(B.hand).toEqual([]);
  });
});
