import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('qixing', () => {
  it('sets seven cards aside that only he sees, and exchanges some at once', () => {
    const { A, table } = scenario({
      gameStart: true,
      A: { general: 'god-zhuge-liang', hand: 'kill♠7 kill♠8' },
      pile: 'peach♥3',
    });
    A.choose('kill♠7');
    A.choose('peach♥3');
    expect([A.hand, A.pile('stars').length, A.pile('stars').includes('kill♠7')]).toEqual([
      ['kill♠8', 'peach♥3'],
      7,
      true,
    ]);
    expect(table.view(1).seats[0]?.piles).toMatchObject([{ id: 'stars', size: 7, cards: [] }]);
    expect(table.log(1).join()).not.toMatch(/[♠♥♣♦]/);
  });

  it('exchanges after the draw phase, no more cards than he has stars', () => {
    const { A } = scenario({
      phase: 'draw',
      A: { general: 'god-zhuge-liang', piles: { stars: 'peach♥3' } },
      pile: 'kill♠7 kill♠8',
    });
    expect(A.can('kill♠7', 'kill♠8')).toBe(false);
    A.choose('kill♠7');
    expect([A.hand, A.pile('stars')]).toEqual([['kill♠8', 'peach♥3'], ['kill♠7']]);
  });

  it('loses his last hand card for lianying, which draws after the exchange', () => {
    const { A } = scenario({
      gameStart: true,
      A: { general: 'god-zhuge-liang', skills: ['lianying'], hand: 'kill♠7' },
      pile: 'peach♥3',
    });
    A.choose('kill♠7');
    A.choose('peach♥3');
    A.use('lianying');
    expect([A.hand.length, A.hand.includes('peach♥3')]).toEqual([2, true]);
  });
});

describe('kuangfeng', () => {
  it('adds 1 to fire damage, and to Vine Armour’s', () => {
    const { A, B, C } = scenario({
      A: { general: 'god-zhuge-liang', piles: { stars: 'peach♥3' } },
      B: { hand: 'fire-kill' },
      C: { equipment: 'vine-armor' },
    });
    A.end();
    A.use('kuangfeng', 'peach', C);
    B.use('fire-kill', C);
    expect([C.hp, A.pile('stars')]).toEqual([1, []]);
  });

  it('adds nothing to other damage, and ends as his next turn begins', () => {
    const { A, B } = scenario({
      players: 2,
      A: { general: 'god-zhuge-liang', piles: { stars: 'peach♥3' } },
      B: { hand: 'kill' },
    });
    A.end();
    A.use('kuangfeng', 'peach', A);
    B.use('kill', A);
    expect([A.hp, A.marks]).toEqual([2, { gale: 1 }]);
    B.end();
    expect(A.marks).toEqual({});
  });

  it('ends with his death', () => {
    const { B, C, D } = scenario({
      turn: 'B',
      B: { general: 'god-zhuge-liang', hp: 1, piles: { stars: 'peach♥3' } },
      C: { hand: 'kill' },
    });
    B.end();
    B.use('kuangfeng', 'peach', D);
    C.use('kill', B);
    expect([B.alive, D.marks]).toEqual([false, {}]);
  });
});

describe('dawu', () => {
  it('costs a star for each player, and lets only thunder through', () => {
    const { A, B, C, D } = scenario({
      A: { general: 'god-zhuge-liang', piles: { stars: 'peach♥3 peach♥4' } },
      B: { hand: 'duel thunder-kill' },
    });
    A.end();
    expect(A.can('dawu', A, C, D)).toBe(false);
    A.use('dawu', A, C);
    A.choose('peach', 'peach');
    B.use('duel', A);
    B.use('thunder-kill', C);
    expect([A.hp, C.hp, A.pile('stars')]).toEqual([3, 3, []]);
  });

  it('keeps fire from unchaining or spreading', () => {
    const { A, B, C, D } = scenario({
      A: { general: 'god-zhuge-liang', piles: { stars: 'peach♥3' } },
      B: { hand: 'fire-kill' },
      C: { chained: true },
      D: { chained: true },
    });
    A.end();
    A.use('dawu', C);
    B.use('fire-kill', C);
    expect([C.hp, C.chained, D.hp]).toEqual([4, true, 4]);
  });

  it('outlasts a turn that he spends turning face up', () => {
    const { A, B, table } = scenario({
      players: 2,
      A: { general: 'god-zhuge-liang', skills: ['jushou'], piles: { stars: 'peach♥3' } },
    });
    A.end();
    A.use('jushou');
    A.use('dawu', A);
    B.end();
    expect([table.turn, A.marks]).toEqual(['B', { fog: 1 }]);
  });
});
