import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('deals 1 damage to a player in range, once a turn', () => {
  const { A, B, C, D } = scenario({ A: { hand: 'kill kill' } });
  expect([A.can('kill', A), A.can('kill', C)]).toEqual([false, false]);
  A.use('kill', B);
  expect([B.hp, A.can('kill', D)]).toEqual([3, false]);
});

it('may be used again in the next turn', () => {
  const { A, B } = scenario({ players: 2, A: { hand: 'kill kill' } });
  A.use('kill', B);
  A.end();
  B.end();
  A.use('kill', B);
  expect(B.hp).toBe(2);
});
