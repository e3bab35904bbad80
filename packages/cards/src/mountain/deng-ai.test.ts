import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

const three = { fields: 'kill♠7 kill♣2 flash♦2' };

describe('tuntian', () => {
  it.each([
    ['kill♠7', ['kill♠7'], 1],
    ['peach♥3', [], 2],
  ])('after a Flash, with the judgement %s', (pile, fields, distance) => {
    const { A, B, D } = scenario({ A: { hand: 'kill' }, B: { general: 'deng-ai', hand: 'flash' }, pile });
    A.use('kill', B);
    B.use('flash');
    B.use('tuntian');
    expect([B.hp, B.pile('fields'), B.distanceTo(D), D.distanceTo(B)]).toEqual([4, fields, distance, 2]);
  });

  it('is not offered in his own turn', () => {
    const { A, B } = scenario({ A: { general: 'deng-ai', hand: 'kill' } });
    A.use('kill', B);
    expect(A.isOffered('tuntian')).toBe(false);
  });

  it('comes once for the two cards of yinghun, and keeps the card that guicai puts in', () => {
    const { A, B, C } = scenario({
      phase: 'start',
      A: { general: 'sun-jian', hp: 2 },
      B: { general: 'deng-ai', hand: 'flash' },
      C: { general: 'sima-yi', hand: 'kill♠7' },
      pile: 'duel peach♥3',
    });
    A.use('yinghun', B);
    A.choose('harm');
    B.choose('flash', 'duel');
    B.use('tuntian');
    C.use('guicai', 'kill');
    expect([B.isOffered('tuntian'), B.pile('fields')]).toEqual([false, ['kill♠7']]);
  });
});

describe('zaoxian', () => {
  it('awakens with three fields, and only once', () => {
    const { A, B } = scenario({ players: 2, phase: 'start', A: { general: 'deng-ai', piles: three } });
    A.end();
    B.end();
    expect([A.maxHp, A.skills]).toEqual([3, ['tuntian', 'zaoxian', 'jixi']]);
  });

  it('does not with two', () => {
    expect(scenario({ phase: 'start', A: { general: 'deng-ai', piles: { fields: 'kill kill' } } }).A.maxHp).toBe(4);
  });

  it('does not wait for a play phase that Indulgence takes away', () => {
    const { A, table } = scenario({
      phase: 'start',
      A: { general: 'deng-ai', piles: three, judgements: 'indulgence' },
      pile: 'kill♠8',
    });
    expect([table.turn, A.skills.includes('jixi')]).toEqual(['B', true]);
  });
});

describe('jixi', () => {
  const awake = { general: 'deng-ai', skills: ['jixi'], piles: three };

  it('snatches with a field', () => {
    const { A, B } = scenario({ A: awake, B: { hand: 'peach♥3' } });
    A.use('jixi', 'kill♠7', B);
    expect([A.hand, A.pile('fields')]).toEqual([['peach♥3'], ['kill♣2', 'flash♦2']]);
  });

  it('measures without that field', () => {
    const { A, D, E } = scenario({ players: 8, A: awake, D: { hand: 'kill' }, E: { hand: 'kill' } });
    expect([A.distanceTo(E), A.can('jixi', 'flash', D), A.can('jixi', 'flash', E)]).toEqual([1, true, false]);
  });

  it('keeps the field’s colour for weimu, and never reaches Lu Xun', () => {
    const { A, B, C } = scenario({
      A: awake,
      B: { general: 'jia-xu', hand: 'kill' },
      C: { general: 'lu-xun', hand: 'kill' },
    });
    expect([A.can('jixi', 'kill♠7', B), A.can('jixi', 'flash', B), A.can('jixi', 'flash', C)]).toEqual([
      false,
      true,
      false,
    ]);
  });
});
