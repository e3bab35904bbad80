import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('jushou', () => {
  it('draws three, and costs the next turn', () => {
    const { A, B, table } = scenario({ players: 2, A: { general: 'cao-ren' } });
    A.end();
    A.use('jushou');
    expect([A.hand.length, A.faceDown, table.turn]).toEqual([3, true, 'B']);
    B.end();
    expect([A.hand.length, A.faceDown, table.turn]).toEqual([3, false, 'B']);
  });

  it('turns him face up if he was face down', () => {
    const { A } = scenario({ A: { general: 'cao-ren', faceDown: true } });
    A.end();
    A.use('jushou');
    expect(A.faceDown).toBe(false);
  });

  it('keeps an Indulgence waiting through the lost turn, in which he still answers', () => {
    const { A, D, table } = scenario({
      turn: 'D',
      A: { general: 'cao-ren', faceDown: true, hand: 'flash', judgements: 'indulgence♠6' },
      D: { hand: 'kill' },
    });
    D.use('kill', A);
    A.use('flash');
    D.end();
    expect([A.hp, A.judgements, table.turn]).toEqual([4, ['indulgence♠6'], 'B']);
  });
});
