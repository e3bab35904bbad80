import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('tianyi', () => {
  it('leaves a second target its armour against chain damage, though the Qinggang Sword then pierces it', () => {
    const { A, B, C } = scenario({
      A: { general: 'taishi-ci', marks: { emboldened: 1 }, hand: 'wine fire-kill', equipment: 'qinggang-sword' },
      B: { chained: true },
      C: { chained: true, equipment: 'silver-lion' },
    });
    A.use('wine');
    A.use('fire-kill', B, C);
    expect([B.hp, C.hp]).toEqual([2, 4 - 1 - 2]);
  });

  it('wins a second Kill, each at two players at any distance', () => {
    const { A, B, C, D } = scenario({
      A: { general: 'taishi-ci', hand: 'flash♦8 kill kill kill' },
      B: { hand: 'flash♦7' },
    });
    A.use('tianyi', B);
    A.choose('flash');
    expect(A.can('kill', B, C, D)).toBe(false);
    A.use('kill', B, C);
    A.use('kill', C, D);
    expect([B.hp, C.hp, D.hp, A.isOffered('kill')]).toEqual([3, 2, 3, false]);
  });

  it('has four targets with the Halberd', () => {
    const { A, B, C, D, E } = scenario({
      players: 6,
      A: { general: 'taishi-ci', hand: 'flash♦8 kill', equipment: 'halberd' },
      B: { hand: 'flash♦7' },
    });
    A.use('tianyi', B);
    A.choose('flash');
    A.use('kill', B, C, D, E);
    expect([B.hp, C.hp, D.hp, E.hp]).toEqual([3, 3, 3, 3]);
  });

  it('after a tie lets him play a Kill in a Duel, but not use one until the turn is over', () => {
    const { A, B, C } = scenario({
      A: { general: 'taishi-ci', hand: 'flash♦7 duel kill kill' },
      B: { hand: 'flash♦7' },
      C: { hand: 'kill' },
    });
    A.use('tianyi', B);
    A.choose('flash');
    expect(A.isOffered('kill')).toBe(false);
    A.use('duel', C);
    C.play('kill');
    A.play('kill');
    A.end();
    expect([C.hp, A.marks]).toEqual([3, {}]);
  });

  it('when lost, does not stop the Kill of a borrowed sword', () => {
    const { A, B, C } = scenario({
      A: { general: 'taishi-ci', hand: 'flash♦2 borrowed-sword' },
      B: { hand: 'flash♦7 kill', equipment: 'crossbow' },
    });
    A.use('tianyi', B);
    A.choose('flash');
    B.choose('flash');
    A.use('borrowed-sword', B, C);
    B.use('kill');
    expect(C.hp).toBe(3);
  });
});
