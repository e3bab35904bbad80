import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('R58: zhiheng takes equipment, once', () => {
  const { A } = scenario({
    A: { general: 'sun-quan', hand: 'kill♠7', equipment: 'crossbow♣1' },
    pile: 'flash♦2 peach♥3',
  });
  A.use('zhiheng', 'kill', 'crossbow');
  expect([A.hand, A.equipment, A.can('zhiheng', 'flash')]).toEqual([['flash♦2', 'peach♥3'], [], false]);
});

it.each([
  ['B', 1],
  ['C', 2],
  ['D', 1],
] as const)('R59: only another Wu player triggers jiuyuan (a Peach from %s)', (rescuer, hp) => {
  const game = scenario({
    A: { role: 'rebel', hand: 'kill♠7' },
    B: { general: 'sun-quan', role: 'lord', hp: 1, hand: 'peach♥3' },
    C: { general: 'gan-ning', hand: 'peach♥4' },
    D: { role: 'renegade', hand: 'peach♥6' },
  });
  game.A.use('kill', game.B);
  game[rescuer].use('peach');
  expect(game.B.hp).toEqual(hp);
});

it('R60: qixi makes a real trick', () => {
  const { A, C, table } = scenario({
    A: { general: 'gan-ning', hand: 'flash♦2', equipment: 'dayuan♠13' },
    C: { hand: 'nullification♠11', equipment: 'crossbow♣1' },
  });
  expect(A.can('qixi', 'flash', C)).toBe(false);
  A.use('qixi', 'dayuan', C);
  C.use('nullification');
  expect(C.equipment).toEqual(['crossbow♣1']);
  expect(table.discards).toContain('dayuan♠13');
});

const luMengDuels = () =>
  scenario({ A: { general: 'lu-meng', hp: 1, hand: 'duel♠1 kill♠7 flash♦2 flash♦3' }, B: { hand: 'kill♣2' } });

it('R61a: a played Kill spoils keji', () => {
  const { A, B } = luMengDuels();
  A.use('duel', B);
  B.play('kill');
  A.play('kill');
  A.end();
  expect(A.isOffered('keji')).toBe(false);
  A.choose('flash♦2');
  expect([B.hp, A.hand]).toEqual([3, ['flash♦3']]);
});

it('R61b: a Duel with no Kill played leaves keji open', () => {
  const { A, B, table } = luMengDuels();
  A.use('duel', B);
  A.end();
  A.use('keji');
  expect([B.hp, A.hand, table.turn]).toEqual([3, ['flash♦2', 'flash♦3', 'kill♠7'], 'B']);
});

it('R62: kurou at 1 HP draws only after the rescue', () => {
  const { A, C, table } = scenario({
    A: { general: 'huang-gai', hp: 1 },
    C: { hand: 'peach♥4' },
    pile: 'peach♥3 flash♦2',
  });
  A.use('kurou');
  expect(table.view().seats[0]).toMatchObject({ hp: 0, hand: { size: 0 } });
  C.use('peach');
  expect([A.hp, A.hand]).toEqual([1, ['flash♦2', 'peach♥3']]);
});

it('R63: fanjian hands over the card before the damage', () => {
  const { A, B, table } = scenario({ A: { general: 'zhou-yu', hand: 'peach♥3' }, B: { hp: 1 } });
  A.use('fanjian', B);
  B.choose('spade');
  B.use('peach');
  expect(table.log('public')).toContain('A gives B Peach ♥3.');
  expect(table.events.find(({ key }) => key === 'table.damage')?.params).toMatchObject({
    from: { seat: A.index },
    amount: 1,
  });
  expect(B.hp).toBe(1);
});

const daQiaoAttacked = () =>
  scenario({
    A: { hand: 'kill♠7' },
    B: { general: 'da-qiao', hand: 'flash♦2', equipment: 'qinggang-sword♠6' },
    D: { equipment: 'renwang-shield♣2' },
  });

it('R64a: liuli measures range without the card that pays for it', () => {
  const { A, B, C, D } = daQiaoAttacked();
  A.use('kill', B);
  expect([A, C, D].map((seat) => B.can('liuli', 'qinggang-sword', seat))).toEqual([false, true, false]);
});

it('R64b: a Kill that liuli passes on is still its user’s', () => {
  const { A, B, C, D, table } = daQiaoAttacked();
  A.use('kill', B);
  expect([A, C, D].map((seat) => B.can('liuli', 'flash', seat))).toEqual([false, true, true]);
  B.use('liuli', 'flash', D);
  expect(table.log()).toContain('Kill ♠7 has no effect on D.');
  expect([B.hp, D.hp]).toEqual([3, 4]);
});

it('R65: qianxun stops guose, whose card is judged as an Indulgence', () => {
  const { A, B, C, table } = scenario({
    A: { general: 'da-qiao', hand: 'snatch♠3', equipment: 'zixing♦13' },
    B: { general: 'lu-xun', hand: 'flash♦2' },
    pile: 'kill♠7 flash♦3 flash♦4',
  });
  expect([A.can('snatch', B), A.can('guose', 'zixing', B)]).toEqual([false, false]);
  A.use('guose', 'zixing', C);
  A.end();
  expect(B.hand).toEqual(['flash♦2', 'flash♦3', 'kill♠7']);
  B.end();
  expect(table.log()).toContain('C skips the play phase.');
  expect(table.discards).toEqual(['flash♦4', 'zixing♦13']);
});

it('R66: replacing equipment triggers xiaoji, and jieyin needs a wounded man', () => {
  const { A, B, C, D } = scenario({
    A: { general: 'sun-shangxiang', hand: 'qinggang-sword♠6', equipment: 'crossbow♣1' },
    B: { hp: 2 },
    D: { general: 'diao-chan', hp: 1 },
    pile: 'kill♠7 flash♦2',
  });
  A.use('qinggang-sword');
  A.use('xiaoji');
  expect([C, D].map((seat) => A.can('jieyin', 'kill', 'flash', seat))).toEqual([false, false]);
  A.use('jieyin', 'kill', 'flash', B);
  expect([A.hp, A.hand, B.hp]).toEqual([3, [], 3]);
});
