import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('xiangle', () => {
  it('voids a Kill that is not paid for, whatever the Qinggang Sword does', () => {
    const { A, B } = scenario({
      A: { hand: 'kill duel', equipment: 'qinggang-sword' },
      B: { general: 'liu-shan', hand: 'flash' },
    });
    A.use('kill', B);
    expect([B.isOffered('flash'), B.hp, A.hand.length]).toEqual([false, 3, 1]);
  });

  it('leaves a paid Kill to be dodged or taken', () => {
    const { A, B } = scenario({ A: { hand: 'kill peach' }, B: { general: 'liu-shan', hand: 'flash' } });
    A.use('kill', B);
    A.choose('peach');
    expect([B.isOffered('flash'), B.hp, A.hand]).toEqual([true, 2, []]);
  });

  it('guards him from a Kill that liuli passes on', () => {
    const { A, B, C } = scenario({
      A: { hand: 'kill' },
      B: { general: 'da-qiao', hand: 'duel' },
      C: { general: 'liu-shan' },
    });
    A.use('kill', B);
    B.use('liuli', 'duel', C);
    expect([B.hp, C.hp]).toEqual([3, 3]);
  });
});

describe('fangquan', () => {
  const delegate = (more: object = {}) => {
    const game = scenario({ A: { general: 'liu-shan', hand: 'kill' }, ...more });
    game.A.use('fangquan');
    game.A.choose('kill', game.C);
    return game;
  };

  it('gives an extra turn, and then the usual order goes on', () => {
    const { A, C, table } = delegate();
    expect([table.turn, A.hand]).toEqual(['C', []]);
    C.end();
    expect(table.turn).toBe('B');
  });

  it('is spent on turning a face-down player face up', () => {
    const { C, table } = delegate({ C: { faceDown: true } });
    expect([table.turn, C.faceDown]).toEqual(['B', false]);
  });

  it('is not offered for a phase that Indulgence has taken', () => {
    const { A, B } = scenario({
      phase: 'judge',
      A: { general: 'liu-shan', hand: 'kill', judgements: 'indulgence' },
      pile: 'kill♠7',
    });
    expect([A.isOffered('fangquan'), A.can('kill', B)]).toEqual([false, false]);
  });
});

describe('ruoyu', () => {
  it('awakens in a tie, unwounded, and gives a jijiang that Guan Yu answers', () => {
    const { A, B, D } = scenario({
      phase: 'start',
      A: { general: 'liu-shan' },
      B: { general: 'guan-yu', hp: 3, hand: 'kill' },
    });
    A.use('jijiang', D);
    B.play('kill');
    expect([A.hp, A.maxHp, D.hp]).toEqual([4, 4, 3]);
  });

  it('sleeps while somebody has less HP', () => {
    expect(scenario({ phase: 'start', A: { general: 'liu-shan' }, B: { hp: 2 } }).A.maxHp).toBe(3);
  });

  it('is the lord’s alone', () => {
    const { B } = scenario({ turn: 'B', phase: 'start', B: { general: 'liu-shan' } });
    expect([B.maxHp, B.skills]).toEqual([3, ['xiangle', 'fangquan']]);
  });
});
