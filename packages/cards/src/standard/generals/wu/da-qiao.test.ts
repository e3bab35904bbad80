import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('a guose card counts as an Indulgence until it leaves the judgement zone', () => {
  const { A, B, table } = scenario({ A: { general: 'da-qiao', hand: 'flash♦2 indulgence snatch peach♥3' } });
  expect(A.can('guose', 'peach', B)).toBe(false);
  A.use('guose', 'flash', B);
  expect(A.can('indulgence', B)).toBe(false);
  A.use('snatch', B);
  A.end();
  expect(table.view().seats[0]?.hand.cards.find((card) => card.name === 'flash♦2')).toEqual({
    id: 'flash',
    suit: 'diamond',
    rank: 2,
    name: 'flash♦2',
  });
});

it('liuli cannot pass a Kill to a player whom kongcheng protects', () => {
  const { A, B, C } = scenario({
    A: { hand: 'kill' },
    B: { general: 'da-qiao', hand: 'flash' },
    C: { general: 'zhuge-liang' },
  });
  A.use('kill', B);
  expect(B.can('liuli', 'flash', C)).toBe(false);
});

it('a Kill that is passed on keeps its source and its Wine', () => {
  const { B, C, D } = scenario({
    players: 5,
    turn: 'B',
    B: { hand: 'wine kill' },
    C: { general: 'da-qiao', hand: 'flash' },
    D: { hp: 2 },
  });
  B.use('wine');
  B.use('kill', C);
  C.use('liuli', 'flash', D);
  expect([D.alive, B.hand.length, C.hand]).toEqual([false, 3, []]);
});

it('liuli is not offered against a Duel', () => {
  const { A, B, C } = scenario({ A: { hand: 'duel' }, B: { general: 'da-qiao', hand: 'flash' } });
  A.use('duel', B);
  expect(B.can('liuli', 'flash', C)).toBe(false);
});
