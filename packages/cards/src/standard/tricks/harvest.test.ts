import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('turns up a card for each living player, who must take one, starting with its user', () => {
  const { A, C, D, table } = scenario({
    turn: 'C',
    B: { dead: true },
    C: { hand: 'harvest' },
    pile: 'kill♠7 flash♦2 peach♥3 duel♠1',
  });
  C.use('harvest');
  expect(C.prompt?.picks.map((pick) => pick.action)).toEqual(['kill♠7', 'flash♦2', 'peach♥3']);
  C.choose('peach');
  D.choose('flash');
  expect([C.hand, D.hand, A.hand, table.pile[0]]).toEqual([['peach♥3'], ['flash♦2'], ['kill♠7'], 'duel♠1']);
  expect(table.view('public').seats[C.index]?.hand.cards.map((card) => card.name)).toEqual(['peach♥3']);
});

it('ends the game in a draw if too few cards are left to turn up', () => {
  const { A, table } = scenario({ A: { hand: 'harvest' }, pile: 'kill flash peach', onlyThese: true });
  A.use('harvest');
  expect(table.winners).toEqual([]);
});
