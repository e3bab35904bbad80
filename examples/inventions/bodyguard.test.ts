import { expect, scenario, test } from 'peachgarden/testing';
import { bodyguard } from './bodyguard.js';

test('she takes the whole of a neighbour’s damage', () => {
  const { A, B, C } = scenario({ A: { hand: 'wine kill' }, C: { general: bodyguard, hand: 'peach' } });
  A.use('wine');
  A.use('kill', B);
  C.use('interpose', 'peach');
  expect([B.hp, C.hp, C.hand.length]).toEqual([4, 2, 2]);
});

test('she cannot reach across the table', () => {
  const { A, B, D } = scenario({ A: { hand: 'kill' }, D: { general: bodyguard, hand: 'peach' } });
  A.use('kill', B);
  expect(D.can('interpose', 'peach')).toBe(false);
});
