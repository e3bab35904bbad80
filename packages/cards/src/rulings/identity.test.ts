import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';
import { createMatch } from '@peachgarden/engine';
import type { TableView } from '@peachgarden/engine';

it.each([
  [4, 4],
  [5, 5],
])('R70: with %i players the lord has %i HP, and everyone is dealt 4 cards', (players, hp) => {
  const { registry } = scenario().table;
  const options = { players, roles: ['lord'], generals: ['', ...new Array<string>(players - 1).fill('soldier')] };
  const match = createMatch(registry, { game: 'identity', seed: 1, options });
  match.apply('player:liu-bei');
  const { seats } = match.view('all') as TableView;
  expect(seats[0]).toMatchObject({ hp, maxHp: hp });
  // The lord has also drawn the 2 cards of the first turn.
  expect(seats.map((seat) => seat.hand.size)).toEqual([4 + 2, ...new Array<number>(players - 1).fill(4)]);
});

it('R70: the lord’s extra HP stays after deaths', () => {
  const { A, B } = scenario({ A: { hand: 'kill♠7' }, B: { hp: 1 }, E: { dead: true } });
  A.use('kill', B);
  expect([B.alive, A.hp, A.maxHp]).toEqual([false, 5, 5]);
});

it('R71: a lord who kills a loyalist discards hand and equipment', () => {
  const { A, C, table } = scenario({
    A: { hand: 'duel♠1 peach♥3', equipment: 'crossbow♣1', judgements: 'lightning♠1' },
    C: { hp: 1, hand: 'flash♦2' },
  });
  A.use('duel', C);
  expect([A.hand, A.equipment, A.judgements, table.turn, table.phase]).toEqual([[], [], ['lightning♠1'], 'A', 'play']);
  expect(table.view('public').seats[2]?.role).toBe('loyalist');
  expect(table.discards).toEqual(['flash♦2', 'peach♥3', 'crossbow♣1', 'duel♠1']);
});

it('R72: a rebel who kills a rebel is rewarded, and stays hidden', () => {
  const { D, E, table } = scenario({ turn: 'D', D: { hand: 'kill♠7' }, E: { hp: 1 }, pile: 'flash♦2 flash♦3 peach♥3' });
  D.use('kill', E);
  expect(D.hand).toEqual(['flash♦2', 'flash♦3', 'peach♥3']);
  expect(table.view('public').seats[3]?.role).toBeUndefined();
});

it('R73: dead rebels can win', () => {
  const { A, B, table } = scenario({ turn: 'B', A: { hp: 1 }, B: { hand: 'kill♠7' }, D: { dead: true } });
  B.use('kill', A);
  expect(table.winners).toEqual(['D']);
});

it('R74: the renegade wins as the last one alive', () => {
  const { A, B, table } = scenario({
    turn: 'B',
    A: { hp: 1 },
    B: { hand: 'kill♠7' },
    C: { dead: true },
    D: { dead: true },
  });
  B.use('kill', A);
  expect(table.winners).toEqual(['B']);
});

it('R75a: one trick can take the renegade all the way to victory', () => {
  const { B, table } = scenario({
    turn: 'B',
    A: { hp: 1 },
    B: { hand: 'arrow-barrage♥1' },
    C: { hp: 1 },
    D: { hp: 1 },
    pile: 'flash♦2 flash♦3 flash♦4',
  });
  B.use('arrow-barrage');
  expect([table.winners, B.hand]).toEqual([['B'], ['flash♦2', 'flash♦3', 'flash♦4']]);
});

it('R75b: the game ends at once, in the middle of a trick', () => {
  const { A, B, table } = scenario({
    turn: 'B',
    A: { hp: 1 },
    B: { role: 'loyalist', hand: 'arrow-barrage♥1' },
    C: { role: 'renegade', hp: 1 },
    D: { hp: 1 },
    pile: 'flash♦2 flash♦3 flash♦4',
  });
  B.use('arrow-barrage');
  expect([table.winners, A.hp, B.hand]).toEqual([['A', 'B'], 1, []]);
});
