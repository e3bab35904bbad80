import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('qinyin', () => {
  it('heals everyone after two discards', () => {
    const { A, B, C } = scenario({ A: { general: 'god-zhou-yu', hp: 1, hand: 'kill kill kill' }, B: { hp: 2 } });
    A.end();
    A.choose('kill', 'kill');
    A.use('qinyin');
    A.choose('heal');
    expect([A.hp, B.hp, C.hp]).toEqual([2, 3, 4]);
  });

  it('is not offered after one', () => {
    const { A } = scenario({ A: { general: 'god-zhou-yu', hp: 1, hand: 'kill kill' } });
    A.end();
    A.choose('kill');
    expect(A.can('qinyin')).toBe(false);
  });

  it('goes on after it has killed him, and is no damage for yiji', () => {
    const { A, B, C } = scenario({
      turn: 'B',
      B: { general: 'god-zhou-yu', hp: 1, hand: 'kill kill kill' },
      C: { general: 'guo-jia' },
    });
    B.end();
    B.choose('kill', 'kill');
    B.use('qinyin');
    B.choose('harm');
    expect([C.can('yiji'), B.alive, C.hp, A.hp]).toEqual([false, false, 2, 3]);
  });
});

describe('yeyan', () => {
  it('deals 1 fire damage to each of three for nothing, once in a game', () => {
    const { A, B, C, D, table } = scenario({ A: { general: 'god-zhou-yu' }, C: { equipment: 'vine-armor' } });
    A.use('yeyan', B, C, D);
    expect([B.hp, C.hp, D.hp, A.hp, A.can('yeyan', B)]).toEqual([3, 2, 3, 4, false]);
    expect(table.view(1).seats[0]).toMatchObject({ skills: ['qinyin', 'yeyan'], spent: ['yeyan'] });
  });

  it('deals 3 for four suits and 3 HP', () => {
    const { A, B } = scenario({ A: { general: 'god-zhou-yu', hand: 'kill♠7 kill♠8 kill♣2 kill♥10 kill♦6' } });
    A.use('yeyan', B);
    expect(A.can('kill♠7', 'kill♠8', 'kill♣2', 'kill♥10')).toBe(false);
    A.choose('kill♠7', 'kill♣2', 'kill♥10', 'kill♦6');
    A.choose('three');
    expect([A.hp, B.hp, A.hand]).toEqual([1, 1, ['kill♠8']]);
  });

  it('burns on with no source after the cost has killed him, and spreads past a dead first victim', () => {
    const { A, B, C, D } = scenario({
      turn: 'B',
      A: { chained: true },
      B: { general: 'god-zhou-yu', hp: 3, hand: 'kill♠7 kill♣2 kill♥10 kill♦6' },
      D: { hp: 2, chained: true },
      E: {},
    });
    B.use('yeyan', D, C);
    B.choose('kill♠7', 'kill♣2', 'kill♥10', 'kill♦6');
    expect([B.alive, C.hp, D.alive, A.hp]).toEqual([false, 3, false, 3]);
  });
});
