import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('wushen', () => {
  it('makes a heart a Kill at any distance, within the limit', () => {
    const { A, C } = scenario({ A: { general: 'god-guan-yu', hand: 'ex-nihilo♥7 peach♥3 kill♠7' } });
    expect(A.can('kill♠7', C)).toBe(false);
    A.use('ex-nihilo', C);
    expect([C.hp, A.can('peach', C)]).toEqual([3, false]);
  });

  it('keeps a heart Peach from saving him, but plays it in a Duel', () => {
    const { A, B } = scenario({
      A: { hand: 'duel kill' },
      B: { general: 'god-guan-yu', hp: 1, hand: 'peach♥3 peach♥4' },
    });
    A.use('duel', B);
    B.play('peach♥3');
    A.play('kill');
    B.pass();
    expect([B.can('peach'), B.alive]).toEqual([false, false]);
  });

  it('gives a plain Kill, which the Vermilion Fan can convert', () => {
    const { A, B, table } = scenario({
      A: { general: 'god-guan-yu', hand: 'flash♥2', equipment: 'vermilion-fan' },
      B: { equipment: 'vine-armor' },
    });
    expect(table.view(0).seats[0]?.hand.cards[0]?.as).toBe('kill');
    A.use('vermilion-fan', 'flash', B);
    expect(B.hp).toBe(2);
  });
});

describe('wuhun', () => {
  it('marks the source for each point, but not for the damage that kills him', () => {
    const { A, B } = scenario({ A: { hand: 'wine kill duel' }, B: { general: 'god-guan-yu', hp: 3 }, pile: 'peach♥3' });
    A.use('wine');
    A.use('kill', B);
    expect(A.marks).toEqual({ nightmare: 2 });
    A.use('duel', B);
    B.choose(A);
    expect([B.alive, A.alive, A.marks]).toEqual([false, true, {}]);
  });

  it('lets him choose among the most marked, who dies with no rescue and no reward', () => {
    const { A, B, C, D } = scenario({
      players: 5,
      A: { hand: 'kill peach', marks: { nightmare: 1 } },
      B: { general: 'god-guan-yu', hp: 1 },
      C: { marks: { nightmare: 2 } },
      D: { marks: { nightmare: 2 } },
      pile: 'kill♠7',
    });
    A.use('kill', B);
    expect([B.can(A), B.can(C)]).toEqual([false, true]);
    B.choose(D);
    expect([A.can('peach'), D.alive, A.hand.length, C.marks]).toEqual([false, false, 1, {}]);
  });

  it('comes before the reward, which a dead killer does not get, and guicai can change it', () => {
    const { A, C, D, table } = scenario({
      turn: 'C',
      A: { general: 'sima-yi', hand: 'kill♠7' },
      C: { hand: 'kill', marks: { nightmare: 1 } },
      D: { general: 'god-guan-yu', hp: 1 },
      pile: 'peach♥3',
    });
    C.use('kill', D);
    D.choose(C);
    A.use('guicai', 'kill');
    expect([C.alive, C.hand, table.turn]).toEqual([false, [], 'A']);
  });
});
