import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('renjie', () => {
  it('counts each point of damage, Wine included', () => {
    const { A, B } = scenario({ A: { hand: 'wine kill' }, B: { general: 'god-sima-yi' } });
    A.use('wine');
    A.use('kill', B);
    expect(B.marks).toEqual({ patience: 2 });
  });

  it('counts each card over his hand limit', () => {
    const { A } = scenario({ A: { general: 'god-sima-yi', hp: 1, hand: 'kill kill kill' } });
    A.end();
    A.choose('kill', 'kill');
    expect(A.marks).toEqual({ patience: 2 });
  });

  it('does not count a card that Dismantle discards', () => {
    const { A, B } = scenario({ A: { hand: 'dismantle' }, B: { general: 'god-sima-yi', hand: 'kill' } });
    A.use('dismantle', B);
    expect([B.hand, B.marks]).toEqual([[], {}]);
  });
});

describe('baiyin', () => {
  it('awakens him at 4, and keeps the marks', () => {
    const { A } = scenario({ phase: 'start', A: { general: 'god-sima-yi', marks: { patience: 4 } } });
    expect([A.maxHp, A.hp, A.skills.includes('jilue'), A.marks]).toEqual([3, 3, true, { patience: 4 }]);
  });

  it('waits at 3', () => {
    const { A } = scenario({ phase: 'start', A: { general: 'god-sima-yi', marks: { patience: 3 } } });
    expect([A.maxHp, A.skills.includes('jilue')]).toEqual([4, false]);
  });

  it('happens once, and in time for jilue to change his Indulgence', () => {
    const { A, B, table } = scenario({
      players: 2,
      phase: 'start',
      A: { general: 'god-sima-yi', hand: 'peach♥3', judgements: 'indulgence', marks: { patience: 5 } },
      pile: 'kill♠7',
    });
    A.use('jilue', 'peach');
    A.end();
    B.end();
    expect([table.turn, A.maxHp, A.marks]).toEqual(['A', 3, { patience: 4 }]);
  });
});

describe('jilue', () => {
  it('draws for a trick, and exchanges cards once, for a mark each', () => {
    const { A, B } = scenario({
      A: { general: 'god-sima-yi', skills: ['jilue'], hand: 'duel kill♠7', marks: { patience: 3 } },
      pile: 'flash♦2 peach♥3',
    });
    A.use('duel', B);
    A.use('jilue');
    A.use('jilue');
    A.choose('redraw');
    A.choose('kill');
    expect([A.hand, A.marks]).toEqual([['flash♦2', 'peach♥3'], { patience: 1 }]);
    A.use('jilue');
    expect(A.can('redraw')).toBe(false);
  });

  it('turns a player over with the mark that the same damage gave', () => {
    const { A, B, C } = scenario({ A: { hand: 'kill' }, B: { general: 'god-sima-yi', skills: ['jilue'] } });
    A.use('kill', B);
    B.use('jilue', C);
    expect([C.hand.length, C.faceDown, B.marks]).toEqual([1, true, {}]);
  });

  it('keeps all but him and the dying from using a Peach, even through jijiu', () => {
    const { A, B, C } = scenario({
      A: { general: 'god-sima-yi', skills: ['jilue'], hand: 'kill peach', marks: { patience: 1 } },
      B: { hp: 1, hand: 'peach' },
      C: { general: 'hua-tuo', hand: 'peach♥3' },
    });
    A.use('jilue');
    A.choose('merciless');
    A.use('kill', B);
    expect([A.can('peach'), B.can('peach'), C.can('peach'), C.can('jijiu', 'peach')]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

describe('lianpo', () => {
  it('gives one extra turn however many he killed, and then play goes on in order', () => {
    const { A, D, E, table } = scenario({
      A: { general: 'god-sima-yi', hand: 'arrow-barrage' },
      D: { hp: 1 },
      E: { hp: 1 },
      pile: 'kill kill kill kill kill kill kill kill',
    });
    A.use('arrow-barrage');
    A.end();
    A.choose('kill');
    A.use('lianpo');
    expect([D.alive, E.alive, table.turn]).toEqual([false, false, 'A']);
    A.end();
    A.choose('kill', 'kill');
    expect([A.can('lianpo'), table.turn]).toEqual([false, 'B']);
  });

  it('follows the turn of a player whom he killed in their own Duel', () => {
    const { B, D, table } = scenario({
      turn: 'B',
      B: { hp: 1, hand: 'duel' },
      D: { general: 'god-sima-yi', hand: 'kill' },
    });
    B.use('duel', D);
    D.play('kill');
    D.use('lianpo');
    expect(table.turn).toBe('D');
    D.end();
    expect(table.turn).toBe('C');
  });

  it('is spent on turning face up', () => {
    const { A, B, table } = scenario({ A: { general: 'god-sima-yi', faceDown: true, hand: 'kill' }, B: { hp: 1 } });
    A.use('kill', B);
    A.end();
    A.use('lianpo');
    expect([A.faceDown, table.turn]).toEqual([false, 'C']);
  });
});
