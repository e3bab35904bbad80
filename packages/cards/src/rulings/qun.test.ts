import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('R67a: jijiu is not offered in its owner’s turn', () => {
  const { A, B } = scenario({
    A: { general: 'hua-tuo', hand: 'duel♠1', equipment: 'chitu♥5' },
    B: { hp: 1 },
    C: { hand: 'kill♠7' },
  });
  A.use('duel', B);
  expect([A.can('jijiu', 'chitu'), B.alive]).toEqual([false, false]);
});

it('R67b: jijiu rescues in another player’s turn', () => {
  const { A, B, C } = scenario({
    turn: 'C',
    A: { general: 'hua-tuo', hand: 'duel♠1', equipment: 'chitu♥5' },
    B: { hp: 1 },
    C: { hand: 'kill♠7' },
  });
  C.use('kill', B);
  A.use('jijiu', 'chitu');
  expect(B.hp).toBe(1);
});

it.each([
  [true, 4, []],
  [false, 3, ['flash♦2']],
])('R68: wushuang makes two separate needs (the Flash is used: %s)', (dodges, hp, hand) => {
  const { A, B } = scenario({
    A: { general: 'lu-bu', hand: 'kill♠7' },
    B: { hand: 'flash♦2', equipment: 'eight-trigrams♠2' },
    pile: 'peach♥3 kill♣2',
  });
  A.use('kill', B);
  B.use('eight-trigrams');
  B.use('eight-trigrams');
  if (dodges) B.use('flash');
  expect([B.hp, B.hand]).toEqual([hp, hand]);
});

it('R69: lijian respects kongcheng, and cannot be nullified', () => {
  const { A, B, C, table } = scenario({
    A: { general: 'diao-chan', hand: 'flash♦2' },
    B: { general: 'zhuge-liang' },
    C: { hand: 'kill♣2 nullification♠11' },
  });
  expect(A.can('lijian', 'flash', C, B)).toBe(false);
  A.use('lijian', 'flash', B, C);
  C.play('kill');
  expect([B.hp, table.asked]).toEqual([2, ['A: play', 'C: answer']]);
  expect(table.events.at(-1)).toMatchObject({ key: 'table.damage', params: { from: { seat: C.index } } });
});
