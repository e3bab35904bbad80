import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('jiang', () => {
  it('draws once for a red Kill at the Halberd’s three targets', () => {
    const { A, B, C, D } = scenario({ A: { general: 'sun-ce', hand: 'kill♥10', equipment: 'halberd' } });
    A.use('kill', B, C, D);
    A.use('jiang');
    expect([A.isOffered('jiang'), A.hand.length]).toEqual([false, 1]);
  });

  it('draws in time to answer the Duel of lijian, and not for the Kill that he plays', () => {
    const { A, B, C } = scenario({
      A: { general: 'diao-chan', hand: 'flash' },
      B: { general: 'sun-ce' },
      pile: 'kill♥10',
    });
    A.use('lijian', 'flash', C, B);
    B.use('jiang');
    B.play('kill');
    expect([B.isOffered('jiang'), B.hp, C.hp]).toEqual([false, 4, 3]);
  });

  it('is not roused by a black Kill', () => {
    const { A, B } = scenario({ A: { general: 'sun-ce', hand: 'kill♠7' }, B: { general: 'sun-ce' } });
    A.use('kill', B);
    expect([A.isOffered('jiang'), B.isOffered('jiang')]).toEqual([false, false]);
  });
});

describe('hunzi', () => {
  it('gives yinghun and yingzi in time for this turn', () => {
    const { A, B } = scenario({ phase: 'start', A: { general: 'sun-ce', hp: 1 }, pile: 'kill flash' });
    A.use('yinghun', B);
    A.choose('help');
    B.choose('kill');
    A.use('yingzi');
    expect([A.maxHp, A.hand.length, B.hand.length]).toEqual([3, 3, 1]);
  });

  it('sleeps at 2 HP, though a Duel takes him to 1 later in the turn', () => {
    const { A, B } = scenario({ phase: 'start', A: { general: 'sun-ce', hp: 2, hand: 'duel' }, B: { hand: 'kill' } });
    A.use('duel', B);
    B.play('kill');
    expect([A.hp, A.maxHp]).toEqual([1, 4]);
  });

  it('happens once', () => {
    const { A, B } = scenario({ players: 2, phase: 'start', A: { general: 'sun-ce', hp: 1 }, pile: 'kill flash' });
    A.end();
    A.choose('kill');
    B.end();
    expect([A.hp, A.maxHp]).toEqual([1, 3]);
  });
});

describe('zhiba', () => {
  const court = (general: string, hand: string) =>
    scenario({ turn: 'B', A: { general: 'sun-ce', hand: 'kill♠7' }, B: { general, hand } });

  it('gives the lord both cards of a tie with Gan Ning, once a phase', () => {
    const { A, B } = court('gan-ning', 'flash♦7 duel');
    B.use('zhiba');
    B.choose('flash');
    A.choose('yes');
    expect([A.hand, B.isOffered('zhiba')]).toEqual([['flash♦7', 'kill♠7'], false]);
  });

  it('gives him nothing if they win, and is for Wu alone', () => {
    const { A, B } = court('gan-ning', 'flash♦8');
    B.use('zhiba');
    expect([A.isOffered('yes'), A.hand, court('guan-yu', 'flash♦8').B.isOffered('zhiba')]).toEqual([false, [], false]);
  });

  it('can be refused after hunzi, which uses up the attempt', () => {
    const { A, B } = scenario({
      phase: 'start',
      A: { general: 'sun-ce', hp: 1 },
      B: { general: 'gan-ning' },
      pile: 'kill flash',
    });
    A.end();
    A.choose('kill');
    B.use('zhiba');
    A.pass();
    expect([A.hand.length, B.hand.length, B.isOffered('zhiba')]).toEqual([1, 2, false]);
  });
});
