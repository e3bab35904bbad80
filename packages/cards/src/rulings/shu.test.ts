import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('R52: rende heals once per phase', () => {
  const { A, B, C, D } = scenario({ A: { general: 'liu-bei', hp: 2, hand: 'kill♠7 kill♠8 flash♦2 flash♦3' } });
  A.use('rende', 'kill', B);
  expect(A.hp).toBe(2);
  A.use('rende', 'kill', C);
  expect(A.hp).toBe(3);
  A.use('rende', 'flash', 'flash', D);
  expect([A.hp, D.hand]).toEqual([3, ['flash♦2', 'flash♦3']]);
});

it('R53: a jijiang Kill is the lord’s own', () => {
  const { A, C, D, table } = scenario({
    A: { general: 'liu-bei', hand: 'kill♠7' },
    B: { general: 'zhang-fei' },
    C: { general: 'guan-yu', hand: 'flash♦2' },
  });
  expect(A.can('jijiang', C)).toBe(false);
  A.use('jijiang', D);
  C.play('wusheng', 'flash');
  expect([D.hp, A.can('kill', D)]).toEqual([3, false]);
  expect(table.events.at(-1)).toMatchObject({ key: 'table.damage', params: { from: { seat: A.index } } });
});

it('R54: kongcheng stops a follow-up Kill and a Duel, but not an invasion', () => {
  const { A, B } = scenario({
    A: { hand: 'kill♠7 kill♠8 duel♠1 barbarian-invasion♠13', equipment: 'green-dragon-blade♠5' },
    B: { general: 'zhuge-liang', hand: 'flash♦2' },
  });
  A.use('kill♠7', B);
  B.use('flash');
  expect([A.can('green-dragon-blade', 'kill'), A.can('duel', B)]).toEqual([false, false]);
  A.use('barbarian-invasion');
  expect(B.hp).toBe(2);
});

it('R55: guanxing sets up the judgement', () => {
  const { A, table } = scenario({
    phase: 'start',
    A: { general: 'zhuge-liang', judgements: 'indulgence♠6' },
    pile: 'kill♠7 kill♣2 flash♦2 peach♥3 flash♦3',
  });
  A.use('guanxing');
  expect(table.view(A.index).drawPile.cards.length).toBe(4);
  A.choose('peach', 'flash♦2', 'done', 'kill♠7', 'kill♣2');
  expect([table.turn, table.phase, A.hand]).toEqual(['A', 'play', ['flash♦2', 'flash♦3']]);
  expect(table.pile.slice(-2)).toEqual(['kill♠7', 'kill♣2']);
});

it('R56: a player can be a Kill’s target twice', () => {
  const { A, B, C, table } = scenario({
    A: { general: 'ma-chao', hand: 'kill♠7', equipment: 'halberd♦12' },
    B: { general: 'da-qiao', hand: 'flash♦2' },
    C: { hand: 'flash♦3 flash♦4' },
    pile: 'kill♣2 peach♥3',
  });
  A.use('kill', B, C);
  B.use('liuli', 'flash', C);
  A.use('tieqi');
  A.use('tieqi');
  C.use('flash♦3');
  expect(table.asked).toEqual(['A: play', 'B: cards', 'A: skill', 'A: skill', 'C: answer']);
  expect([B.hp, C.hp, C.hand]).toEqual([3, 3, ['flash♦4']]);
});

it('R57: jizhi draws before the window, and not for a delayed trick', () => {
  const { A, B, C } = scenario({
    A: { general: 'huang-yueying', hand: 'snatch♠3 indulgence♠6' },
    C: { hand: 'nullification♠11', equipment: 'dilu♣5' },
    pile: 'nullification♣12 kill♣2',
  });
  A.use('snatch', C);
  A.use('jizhi');
  C.use('nullification');
  A.use('nullification');
  A.use('jizhi');
  A.choose('dilu');
  A.use('indulgence', B);
  expect(A.isOffered('jizhi')).toBe(false);
  expect(A.hand).toEqual(['dilu♣5', 'kill♣2']);
});
