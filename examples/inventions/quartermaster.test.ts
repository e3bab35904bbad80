import { expect, scenario, test } from 'peachgarden/testing';
import { quartermaster } from './quartermaster.js';

test('stored cards are hidden from others, and return in the next turn', () => {
  const { A, B, table } = scenario({ game: 'duel', A: { general: quartermaster, hand: 'peach♥3 flash♦2' } });
  A.end();
  A.use('hoard', 'peach', 'flash');
  expect([A.hand, A.pile('granary')]).toEqual([[], ['flash♦2', 'peach♥3']]);
  expect(table.view(B.index).seats[A.index]?.piles.map(({ size, cards }) => [size, cards])).toEqual([[2, []]]);
  B.end();
  expect([A.hand.length, A.pile('granary')]).toEqual([4, []]);
});
