import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('mashu stacks with a horse, and works one way', () => {
  const { A, B, E } = scenario({ players: 8, A: { general: 'ma-chao', equipment: 'chitu' } });
  expect([A.distanceTo(E), E.distanceTo(A), A.distanceTo(B)]).toEqual([2, 4, 1]);
});

it('a red tieqi allows no Flash by any means', () => {
  const { A, B } = scenario({
    turn: 'B',
    A: { general: 'cao-cao', hand: 'flash', equipment: 'eight-trigrams' },
    B: { general: 'ma-chao', hand: 'kill' },
    C: { general: 'xu-chu', hand: 'flash' },
    pile: 'peach♥3',
  });
  B.use('kill', A);
  B.use('tieqi');
  expect([A.isOffered('flash'), A.isOffered('hujia'), A.isOffered('eight-trigrams'), A.hp]).toEqual([
    false,
    false,
    false,
    3,
  ]);
});

it('after a red tieqi the Kill can still be ineffective', () => {
  const { A, B } = scenario({
    A: { general: 'ma-chao', hand: 'kill♠7' },
    B: { equipment: 'renwang-shield' },
    pile: 'peach♥3',
  });
  A.use('kill', B);
  A.use('tieqi');
  expect(B.hp).toBe(4);
});
