import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('wansha', () => {
  it('leaves the rescue to him and the victim', () => {
    const { A, B, C } = scenario({
      A: { general: 'jia-xu', hand: 'kill peach' },
      B: { hp: 1, hand: 'peach' },
      C: { hand: 'peach' },
    });
    A.use('kill', B);
    expect([A.isOffered('peach'), B.isOffered('peach'), C.isOffered('peach')]).toEqual([true, true, false]);
  });

  it('stops jijiu', () => {
    const { A, B, C } = scenario({
      A: { general: 'jia-xu', hand: 'kill' },
      B: { hp: 1 },
      C: { general: 'hua-tuo', hand: 'flash♦2' },
    });
    A.use('kill', B);
    expect([C.isOffered('jijiu'), B.alive]).toEqual([false, false]);
  });

  it('holds only in his turn', () => {
    const { A, B, C } = scenario({ A: { hand: 'kill' }, B: { hp: 1 }, C: { hand: 'peach' }, D: { general: 'jia-xu' } });
    A.use('kill', B);
    C.use('peach');
    expect(B.hp).toBe(1);
  });
});

describe('luanwu', () => {
  it('has each strike a nearest player or lose 1 HP, once a game', () => {
    const { A, B, C, D } = scenario({ A: { general: 'jia-xu' }, B: { hand: 'kill', equipment: 'kirin-bow' } });
    A.use('luanwu');
    expect(B.can(D)).toBe(false);
    B.choose(A);
    B.use('kill');
    expect([A.hp, B.hp, C.hp, D.hp, A.isOffered('luanwu')]).toEqual([2, 4, 3, 3, false]);
  });

  it('costs the HP if kongcheng shields the only nearest player', () => {
    const { A, B } = scenario({
      A: { general: 'jia-xu', equipment: 'dilu' },
      B: { hand: 'kill', equipment: 'kirin-bow' },
      C: { general: 'zhuge-liang' },
    });
    A.use('luanwu');
    expect([B.isOffered('kill'), B.hp]).toEqual([false, 3]);
  });

  it('lets wushen’s heart, and no other Kill, reach a nearest player who is out of range', () => {
    const { A, B, C } = scenario({
      A: { general: 'jia-xu', equipment: 'dilu' },
      B: { general: 'god-guan-yu', hand: 'peach♥3 kill♠7' },
      C: { equipment: 'jueying' },
    });
    A.use('luanwu');
    expect(B.isOffered('kill♠7')).toBe(false);
    B.pass();
    B.use('peach');
    expect([A.hp, B.hp, C.hp]).toEqual([3, 5, 2]);
  });

  it('goes on when he is dead, though wansha does not', () => {
    const { A, B, C, D } = scenario({
      turn: 'B',
      A: { hand: 'peach' },
      B: { general: 'jia-xu', hp: 1 },
      C: { hand: 'kill' },
      D: { hp: 1 },
    });
    B.use('luanwu');
    C.choose(B);
    C.use('kill');
    A.use('peach');
    expect([B.alive, D.hp, A.hp]).toEqual([false, 1, 3]);
  });
});

describe('weimu', () => {
  it('keeps off black tricks, and no red trick or black Kill', () => {
    const { A, B } = scenario({
      A: { hand: 'duel♠1 duel♦1 kill♠7 indulgence♠6 barbarian-invasion♠7' },
      B: { general: 'jia-xu' },
    });
    expect(['duel♠1', 'indulgence', 'duel♦1', 'kill'].map((card) => A.can(card, B))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    A.use('barbarian-invasion');
    expect(B.hp).toBe(3);
  });

  it('has a black Lightning pass over him, and keeps him from laying one', () => {
    const { A, B, C } = scenario({
      phase: 'judge',
      A: { judgements: 'lightning♠1' },
      B: { general: 'jia-xu', hand: 'lightning♠1' },
      pile: 'peach♥3',
    });
    A.end();
    expect([B.judgements, C.judgements, B.isOffered('lightning')]).toEqual([[], ['lightning♠1'], false]);
  });

  it('stops a black qixi, and not the colourless Duel of lijian', () => {
    const raid = scenario({ A: { general: 'gan-ning', hand: 'kill♠7' }, B: { general: 'jia-xu', hand: 'flash' } });
    const { A, B, C } = scenario({ A: { general: 'diao-chan', hand: 'kill♠7' }, B: { general: 'jia-xu' } });
    A.use('lijian', 'kill', C, B);
    expect([raid.A.can('qixi', 'kill', raid.B), B.hp]).toEqual([false, 2]);
  });
});
