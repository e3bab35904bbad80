import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('guhuo', () => {
  it('goes ahead unchallenged, true or not, and counts toward the limit', () => {
    const { A, B, C, D } = scenario({ A: { general: 'yu-ji', hand: 'flash♦2 kill' } });
    A.use('guhuo:kill', 'flash', B);
    for (const seat of [B, C, D]) seat.choose('believe');
    expect([B.hp, A.can('kill', B), A.can('guhuo:kill', 'kill', B)]).toEqual([3, false, false]);
  });

  it('is void if false: each challenger draws, and no limit is spent', () => {
    const { A, B, C, D, table } = scenario({ A: { general: 'yu-ji', hand: 'fire-kill♥4 kill' } });
    A.use('guhuo:kill', 'fire-kill', B);
    B.choose('challenge');
    C.choose('believe');
    D.choose('challenge');
    expect([B.hp, B.hand.length, C.hand, D.hand.length, table.discards, A.can('kill', B)]).toEqual([
      4,
      1,
      [],
      1,
      ['fire-kill♥4'],
      true,
    ]);
  });

  it('costs a challenger 1 HP if true, and goes ahead only as a heart', () => {
    const { A, B, table } = scenario({ players: 2, A: { general: 'yu-ji', hand: 'kill♠7 kill♥10' } });
    A.use('guhuo:kill', 'kill♠7', B);
    B.choose('challenge');
    expect(B.hp).toBe(3);
    A.use('guhuo:kill', 'kill♥10', B);
    B.choose('challenge');
    expect(B.hp).toBe(1);
    expect(table.log()).toContain('A uses Kill ♥10 on B.');
  });

  it('leaves a need open after a void answer', () => {
    const { A, B } = scenario({ players: 2, A: { hand: 'kill' }, B: { general: 'yu-ji', hand: 'peach flash' } });
    A.use('kill', B);
    B.use('guhuo:flash', 'peach');
    A.choose('challenge');
    B.use('flash');
    expect([B.hp, B.hand]).toEqual([3, []]);
  });

  it('rescues as a Peach, which the dying cannot challenge', () => {
    const { A, B, C, D } = scenario({ A: { general: 'yu-ji', hand: 'kill flash' }, B: { hp: 1 } });
    A.use('kill', B);
    A.use('guhuo:peach', 'flash');
    for (const seat of [C, D]) seat.choose('believe');
    expect(B.hp).toBe(1);
  });

  it('has its own colour once shown, which a Renwang Shield stops', () => {
    const { A, B } = scenario({
      players: 2,
      A: { general: 'yu-ji', hand: 'duel♠1' },
      B: { equipment: 'renwang-shield' },
    });
    A.use('guhuo:kill', 'duel', B);
    B.choose('believe');
    expect(B.hp).toBe(4);
  });

  it('is void if its only target dies of challenging it', () => {
    const { A, B, C, D } = scenario({ A: { general: 'yu-ji', hand: 'kill♥10 kill♠7' }, D: { hp: 1 } });
    A.use('guhuo:kill', 'kill♥10', D);
    for (const seat of [B, C]) seat.choose('believe');
    D.choose('challenge');
    expect([D.alive, A.hand, A.can('kill', B)]).toEqual([false, ['kill♠7'], true]);
  });

  it('names only basic cards and tricks that are in the deck, and not delayed', () => {
    const { table } = scenario({ onlyThese: true, A: { general: 'yu-ji', hand: 'crossbow' }, pile: 'duel indulgence' });
    expect(table.position.actions().filter((action) => action.startsWith('guhuo'))).toEqual(['guhuo:duel']);
  });
});
