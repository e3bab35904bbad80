import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('leiji', () => {
  it('strikes on a spade, before the Flash takes effect', () => {
    const { A, B } = scenario({ A: { hand: 'kill' }, B: { general: 'zhang-jiao', hand: 'flash' }, pile: 'kill♠7' });
    A.use('kill', B);
    B.use('flash');
    B.use('leiji', A);
    expect([A.hp, B.hp]).toEqual([2, 3]);
  });

  it('follows a Flash that Eight Trigrams plays, and misses on a club', () => {
    const { A, B } = scenario({
      A: { hand: 'arrow-barrage' },
      B: { general: 'zhang-jiao', equipment: 'eight-trigrams' },
      pile: 'peach♥3 kill♣2',
    });
    A.use('arrow-barrage');
    B.use('eight-trigrams');
    B.use('leiji', A);
    expect([A.hp, B.hp]).toEqual([4, 3]);
  });

  it('can kill Lü Bu between two Flashes, whose Kill still needs the second', () => {
    const { C, D, table } = scenario({
      turn: 'D',
      C: { general: 'zhang-jiao', hand: 'flash' },
      D: { general: 'lu-bu', hp: 2, hand: 'kill' },
      pile: 'kill♠7 kill♠8 kill♠9 kill♠10',
    });
    D.use('kill', C);
    C.use('flash');
    C.use('leiji', D);
    expect([D.alive, C.hp, table.turn]).toEqual([false, 2, 'A']);
  });
});

describe('guidao', () => {
  it('swaps a black card for the judgement card', () => {
    const { A, B } = scenario({
      phase: 'judge',
      A: { judgements: 'lightning' },
      B: { general: 'zhang-jiao', hand: 'kill♠7 flash♦2' },
      pile: 'peach♥3',
    });
    expect(B.can('guidao', 'flash')).toBe(false);
    B.use('guidao', 'kill');
    expect([A.hp, B.hand]).toEqual([1, ['flash♦2', 'peach♥3']]);
  });

  it('can play the Eight Trigrams that asked for the judgement', () => {
    const { A, B } = scenario({
      A: { hand: 'kill' },
      B: { general: 'zhang-jiao', equipment: 'eight-trigrams♠2' },
      pile: 'peach♥3',
    });
    A.use('kill', B);
    B.use('eight-trigrams');
    B.use('guidao', 'eight-trigrams');
    expect([B.hp, B.hand, B.equipment]).toEqual([2, ['peach♥3'], []]);
  });

  it('takes the card that guicai has just played', () => {
    const { A, B, table } = scenario({
      phase: 'judge',
      A: { general: 'sima-yi', hand: 'peach♥3', judgements: 'indulgence' },
      B: { general: 'zhang-jiao', hand: 'kill♠7' },
    });
    A.use('guicai', 'peach');
    B.use('guidao', 'kill');
    expect([B.hand.includes('peach♥3'), table.turn]).toEqual([true, 'B']);
  });
});

describe('huangtian', () => {
  it('lets another Qun player give a Flash or a Lightning, openly and once', () => {
    const { B, table } = scenario({
      turn: 'B',
      A: { general: 'zhang-jiao' },
      B: { general: 'lu-bu', hand: 'flash♦2 lightning kill' },
    });
    expect([B.can('huangtian', 'kill'), B.can('huangtian', 'lightning'), B.skills]).toEqual([
      false,
      true,
      ['wushuang'],
    ]);
    B.use('huangtian', 'flash');
    expect([B.can('huangtian', 'lightning'), table.view(2).seats[0]?.hand.cards.length]).toEqual([false, 1]);
  });

  it('is for neither the lord himself nor another kingdom', () => {
    const { A, B } = scenario({
      A: { general: 'zhang-jiao', hand: 'flash' },
      B: { general: 'guan-yu', hand: 'flash' },
    });
    expect(A.can('huangtian', 'flash')).toBe(false);
    A.end();
    expect(B.can('huangtian', 'flash')).toBe(false);
  });

  it('needs him to be the lord', () => {
    const { A } = scenario({ A: { hand: 'flash' }, B: { general: 'zhang-jiao' } });
    expect(A.can('huangtian', 'flash')).toBe(false);
  });

  it('goes by the kingdom that a god has chosen', () => {
    const { B } = scenario({
      turn: 'B',
      A: { general: 'zhang-jiao' },
      B: { general: 'god-cao-cao', kingdom: 'qun', hand: 'flash' },
    });
    expect(B.can('huangtian', 'flash')).toBe(true);
  });
});
