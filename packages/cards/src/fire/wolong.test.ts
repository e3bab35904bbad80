import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('bazhen', () => {
  it.each([
    ['peach♥3', 3],
    ['kill♠7', 2],
  ])('with the judgement %s leaves him at %i HP', (pile, hp) => {
    const { A, B } = scenario({ A: { hand: 'kill' }, B: { general: 'wolong' }, pile });
    A.use('kill', B);
    B.use('bazhen');
    expect(B.hp).toBe(hp);
  });

  it('stops while he wears armour', () => {
    const { A, B } = scenario({ A: { hand: 'kill♥10' }, B: { general: 'wolong', equipment: 'silver-lion' } });
    A.use('kill', B);
    expect(B.isOffered('bazhen')).toBe(false);
  });

  it('is armour to the Qinggang Sword, for that Kill only', () => {
    const { A, B } = scenario({
      A: { hand: 'kill arrow-barrage', equipment: 'qinggang-sword' },
      B: { general: 'wolong' },
    });
    A.use('kill', B);
    expect(B.isOffered('bazhen')).toBe(false);
    A.use('arrow-barrage');
    expect(B.isOffered('bazhen')).toBe(true);
  });
});

describe('huoji', () => {
  it('makes a Fire Attack that burns Vine Armour', () => {
    const { A, B } = scenario({
      A: { general: 'wolong', hand: 'flash♦2 kill♠7' },
      B: { hand: 'kill♠8', equipment: 'vine-armor' },
    });
    A.use('huoji', 'flash', B);
    A.choose('kill');
    expect(B.hp).toBe(2);
  });

  it('takes neither a black card nor equipment', () => {
    const { A } = scenario({ A: { general: 'wolong', hand: 'kill♠7', equipment: 'chitu♥5' }, B: { hand: 'kill' } });
    expect(A.isOffered('huoji')).toBe(false);
  });

  it('needs a target with a hand card, which he is not once his last is spent', () => {
    expect(scenario({ A: { general: 'wolong', hand: 'flash♦2' } }).A.isOffered('huoji')).toBe(false);
  });
});

describe('kanpo', () => {
  it('cancels a trick', () => {
    const { A, B } = scenario({ A: { hand: 'ex-nihilo' }, B: { general: 'wolong', hand: 'kill♠7' } });
    A.use('ex-nihilo');
    B.use('kanpo', 'kill');
    expect([A.hand, B.hand]).toEqual([[], []]);
  });

  it('takes neither a red card nor equipment', () => {
    const { A, B } = scenario({
      A: { hand: 'ex-nihilo' },
      B: { general: 'wolong', hand: 'flash♦2', equipment: 'dilu♣5' },
    });
    A.use('ex-nihilo');
    expect(B.isOffered('kanpo')).toBe(false);
  });

  it('can shield Jia Xu from a red trick, though it is black itself', () => {
    const { A, B, C } = scenario({
      A: { hand: 'duel♦1' },
      B: { general: 'wolong', hand: 'kill♠7' },
      C: { general: 'jia-xu' },
    });
    A.use('duel', C);
    B.use('kanpo', 'kill');
    expect(C.hp).toBe(3);
  });
});
