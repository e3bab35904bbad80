import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('haoshi', () => {
  const pile = 'kill♠7 kill♠8 kill♠9 kill♠10';

  it('draws four, and keeps a hand of five', () => {
    const { A } = scenario({ phase: 'draw', A: { general: 'lu-su', hand: 'flash' } });
    A.use('haoshi');
    expect([A.hand.length, A.prompt?.id]).toEqual([5, 'play']);
  });

  it('must give half, rounded down, to one of those with the fewest', () => {
    const { A, B, C } = scenario({
      phase: 'draw',
      A: { general: 'lu-su', hand: 'flash flash flash' },
      B: { hand: 'kill' },
      pile,
    });
    A.use('haoshi');
    expect([A.isOffered('pass'), A.can('kill', 'kill', 'kill', B)]).toEqual([false, false]);
    A.choose('kill♠7', 'kill♠8', 'kill♠9', C);
    expect([A.hand.length, C.hand]).toEqual([4, ['kill♠7', 'kill♠8', 'kill♠9']]);
  });

  it('asks nothing of a large hand that came from yingzi alone', () => {
    const { A } = scenario({ phase: 'draw', A: { general: 'lu-su', skills: ['yingzi'], hand: 'flash flash flash' } });
    A.use('yingzi');
    expect([A.hand.length, A.prompt?.id]).toEqual([6, 'play']);
  });
});

describe('dimeng', () => {
  it('exchanges two hands for the difference, unseen by him', () => {
    const { A, B, C, table } = scenario({
      A: { general: 'lu-su', hand: 'flash', equipment: 'chitu' },
      B: { hand: 'duel♠1 kill♠7' },
      C: { hand: 'peach♥3' },
    });
    A.use('dimeng', B, C);
    A.choose('chitu');
    expect([A.equipment, B.hand, C.hand, A.isOffered('dimeng')]).toEqual([
      [],
      ['peach♥3'],
      ['duel♠1', 'kill♠7'],
      false,
    ]);
    expect(table.log(0).join()).not.toMatch(/Duel|Peach/);
  });

  it('needs the whole cost, and a card between the two', () => {
    const { A, B, C, D } = scenario({ A: { general: 'lu-su', hand: 'flash' }, B: { hand: 'kill kill' } });
    expect([A.can('dimeng', B, C), A.can('dimeng', C, D)]).toEqual([false, false]);
  });

  it('sets off lianying for a hand that is exchanged for none', () => {
    const { A, B, C } = scenario({
      A: { general: 'lu-su', hand: 'duel' },
      B: { general: 'lu-xun', hand: 'kill♠7' },
      pile: 'flash♦2',
    });
    A.use('dimeng', B, C);
    B.use('lianying');
    expect([B.hand, C.hand]).toEqual([['flash♦2'], ['kill♠7']]);
  });

  it('is free for equal hands, and sets off lianying after the exchange', () => {
    const { A, B, C } = scenario({
      A: { general: 'lu-su' },
      B: { general: 'lu-xun', hand: 'kill♠7' },
      C: { hand: 'peach♥3' },
      pile: 'flash♦2',
    });
    A.use('dimeng', B, C);
    B.use('lianying');
    expect([B.hand, C.hand]).toEqual([['flash♦2', 'peach♥3'], ['kill♠7']]);
  });
});
