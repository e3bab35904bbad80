import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('buqu', () => {
  it('takes a scar for each point at 0 or below, and nobody is asked to rescue him', () => {
    const { A, B } = scenario({
      A: { hand: 'wine kill peach' },
      B: { general: 'zhou-tai', hp: 1 },
      pile: 'kill♠7 kill♠8',
    });
    A.use('wine');
    A.use('kill', B);
    B.use('buqu');
    expect([A.can('peach'), B.alive, B.hp, B.pile('scars')]).toEqual([false, true, -1, ['kill♠7', 'kill♠8']]);
  });

  it('leaves him dying with two scars of a rank, until a Peach removes one', () => {
    const { A, B } = scenario({
      A: { hand: 'wine kill peach peach' },
      B: { general: 'zhou-tai', hp: 1 },
      pile: 'kill♠7 kill♣7',
    });
    A.use('wine');
    A.use('kill', B);
    B.use('buqu');
    A.use('peach');
    B.choose('kill♣7');
    expect([A.can('peach'), B.alive, B.hp, B.pile('scars')]).toEqual([false, true, 0, ['kill♠7']]);
  });

  it('must reach 1 HP after a fall for which he declined it', () => {
    const { A, B, table } = scenario({
      A: { hand: 'kill duel peach' },
      B: { general: 'zhou-tai', hp: 1 },
      pile: 'kill♠7',
    });
    A.use('kill', B);
    B.use('buqu');
    A.use('duel', B);
    A.use('peach');
    expect([B.alive, B.pile('scars'), table.discards.includes('kill♠7')]).toEqual([false, [], true]);
  });

  it('covers a loss of HP, and ends at 1 HP', () => {
    const { A } = scenario({ A: { general: 'zhou-tai', skills: ['kurou'], hp: 1 }, pile: 'kill♠7 peach♥3 flash♦2' });
    A.use('kurou');
    A.use('buqu');
    expect([A.hp, A.pile('scars')]).toEqual([0, ['kill♠7']]);
    A.use('peach');
    expect([A.hp, A.pile('scars')]).toEqual([1, []]);
  });

  it('adds a bonus to a hand limit of 0, however far below that his HP is', () => {
    const { A, table } = scenario({
      A: { general: 'zhou-tai', hp: 1, skills: ['kurou', 'juejing'] },
      pile: 'kill♠7 flash flash kill♠8 flash flash',
    });
    for (let falls = 0; falls < 2; falls++) {
      A.use('kurou');
      A.use('buqu');
    }
    A.end();
    A.choose('flash', 'flash');
    expect([A.hp, A.hand.length, table.turn]).toEqual([-1, 2, 'B']);
  });
});
