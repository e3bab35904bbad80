import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('shensu', () => {
  it('trades the judge and draw phases for a Kill at any distance, and leaves an Indulgence waiting', () => {
    const { A, C, table } = scenario({ phase: 'judge', A: { general: 'xiahou-yuan', judgements: 'indulgence♠6' } });
    A.use('shensu', C);
    expect([C.hp, A.hand, A.judgements, table.phase]).toEqual([3, [], ['indulgence♠6'], 'play']);
  });

  it('trades the play phase and an equipment card for a second Kill', () => {
    const { A, C, table } = scenario({ phase: 'judge', A: { general: 'xiahou-yuan', hand: 'crossbow♣1 kill♠7' } });
    A.use('shensu', C);
    expect(A.can('shensu', 'kill', C)).toBe(false);
    A.use('shensu', 'crossbow', C);
    expect([C.hp, A.hand, table.turn]).toEqual([2, ['kill♠7'], 'B']);
  });

  it('does not count toward the limit, passes a Renwang Shield, and cannot pick an empty kongcheng', () => {
    const { A, B, C } = scenario({
      phase: 'judge',
      A: { general: 'xiahou-yuan', hand: 'kill♥10' },
      B: { equipment: 'renwang-shield' },
      C: { general: 'zhuge-liang' },
    });
    expect(A.can('shensu', C)).toBe(false);
    A.use('shensu', B);
    A.use('kill', B);
    expect(B.hp).toBe(2);
  });

  it('ends his turn if ganglie kills him', () => {
    const { B, D, table } = scenario({
      turn: 'B',
      phase: 'judge',
      B: { general: 'xiahou-yuan', hp: 1 },
      D: { general: 'xiahou-dun' },
      pile: 'kill♠7',
    });
    B.use('shensu', D);
    D.use('ganglie');
    expect([B.alive, table.turn]).toEqual([false, 'C']);
  });
});
