import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('shows everyone the card, which its owner keeps', () => {
  const { A, B, C, table } = scenario({ A: { hand: 'fire-attack' }, C: { hand: 'kill♠7 flash♦2' } });
  expect(A.can('fire-attack', B)).toBe(false);
  A.use('fire-attack', C);
  C.choose('flash');
  expect([C.hp, C.hand.length]).toEqual([4, 2]);
  expect(table.view('public').seats[C.index]?.hand.cards.map((card) => card.name)).toEqual(['flash♦2']);
});

it('may be used on oneself with another card in hand, and paid with the card shown', () => {
  expect(scenario({ A: { hand: 'fire-attack' } }).A.isOffered('fire-attack')).toBe(false);
  const { A } = scenario({ A: { hand: 'fire-attack kill♠7' } });
  A.use('fire-attack', A);
  A.choose('kill');
  A.choose('kill');
  expect([A.hp, A.hand]).toEqual([3, []]);
});

it('does nothing if the hand is empty by then', () => {
  const { A, B, table } = scenario({
    A: { hand: 'fire-attack nullification♠11 kill♠7' },
    B: { hand: 'nullification♠13' },
  });
  A.use('fire-attack', B);
  B.use('nullification');
  A.use('nullification');
  expect([B.hp, table.asked.at(-1)]).toEqual([4, 'A: respond']);
});
