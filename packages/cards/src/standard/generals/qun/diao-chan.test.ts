import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('lijian takes two men and any card, once', () => {
  const { A, B, C, D } = scenario({
    A: { general: 'diao-chan', hand: 'kill', equipment: 'chitu' },
    D: { general: 'zhen-ji' },
  });
  expect([A.can('lijian', 'kill', B, D), A.can('lijian', 'kill', B)]).toEqual([false, false]);
  A.use('lijian', 'chitu', B, C);
  expect([C.hp, A.can('lijian', 'kill', B, C)]).toEqual([3, false]);
});

it('the winner of lijian is the killer, and there is no card for jianxiong', () => {
  const { A, B, C } = scenario({
    turn: 'B',
    A: { hand: 'flash' },
    B: { general: 'diao-chan', hand: 'kill' },
    C: { hp: 1 },
  });
  B.use('lijian', 'kill', A, C);
  expect([C.alive, A.hand]).toEqual([false, []]);
  const other = scenario({ A: { general: 'diao-chan', hand: 'kill' }, C: { general: 'cao-cao' } });
  other.A.use('lijian', 'kill', B, C);
  expect(other.C.isOffered('jianxiong')).toBe(false);
});

it('biyue draws after the discard phase', () => {
  const { A, table } = scenario({ A: { general: 'diao-chan', hp: 1, hand: 'kill' } });
  A.end();
  A.use('biyue');
  expect([A.hand.length, table.turn]).toEqual([2, 'B']);
});
