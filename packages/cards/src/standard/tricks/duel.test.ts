import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('hurts a target who plays no Kill', () => {
  const { A, C } = scenario({ A: { hand: 'duel' } });
  A.use('duel', C);
  expect([A.hp, C.hp]).toEqual([4, 3]);
});

it('rewards the winner, even if they did not use it', () => {
  const { B, D, table } = scenario({
    turn: 'D',
    D: { hp: 1, hand: 'duel' },
    B: { hand: 'kill' },
    C: { dead: true },
    E: { role: 'rebel' },
    pile: 'flash♦2 flash♦3 flash♦4',
  });
  D.use('duel', B);
  B.play('kill');
  expect([D.alive, B.hand, table.turn]).toEqual([false, ['flash♦2', 'flash♦3', 'flash♦4'], 'E']);
});
