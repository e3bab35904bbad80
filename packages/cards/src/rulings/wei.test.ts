import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('R41: an invasion goes on after jianxiong takes its card', () => {
  const { A, B, C, D } = scenario({
    A: { hand: 'barbarian-invasion♠7' },
    B: { general: 'cao-cao', hand: 'nullification♠11' },
  });
  A.use('barbarian-invasion');
  B.use('jianxiong');
  B.use('nullification');
  expect([B.hp, B.hand, C.hp, D.hp]).toEqual([3, ['barbarian-invasion♠7'], 4, 3]);
});

it('R42: hujia works through another player’s armour', () => {
  const { A, B, C, table } = scenario({
    A: { role: 'rebel', hand: 'kill♠7', equipment: 'qinggang-sword♠6' },
    B: { general: 'cao-cao', role: 'lord', equipment: 'eight-trigrams♠2' },
    C: { general: 'xu-chu', equipment: 'eight-trigrams♣2' },
    D: { role: 'renegade' },
    pile: 'peach♥3',
  });
  A.use('kill', B);
  expect(B.isOffered('eight-trigrams')).toBe(false);
  B.use('hujia');
  C.use('eight-trigrams');
  expect([B.hp, table.asked]).toEqual([4, ['A: play', 'B: skill', 'C: skill']]);
});

it('R43: a retrial comes first, and tiandu takes the final card', () => {
  const { A, B, table } = scenario({
    phase: 'judge',
    A: { general: 'guo-jia', judgements: 'indulgence♠6' },
    B: { general: 'sima-yi', hand: 'peach♥3' },
    pile: 'kill♠7',
  });
  B.use('guicai', 'peach');
  A.use('tiandu');
  expect(A.hand).toContain('peach♥3');
  expect([table.turn, table.phase, table.discards]).toEqual(['A', 'play', ['kill♠7', 'indulgence♠6']]);
});

it('R44: a Kill keeps its targets when fankui takes the Halberd', () => {
  const { A, B, C, D } = scenario({ A: { hand: 'kill♠7', equipment: 'halberd♦12' }, B: { general: 'sima-yi' } });
  A.use('kill', B, C, D);
  B.use('fankui');
  expect([B.hp, B.hand, C.hp, D.hp]).toEqual([2, ['halberd♦12'], 3, 3]);
});

it('R45: a trick goes on, with no source, after ganglie kills its user', () => {
  const { A, B, C, D, E, table } = scenario({
    A: { role: 'rebel', hp: 1, hand: 'barbarian-invasion♠7' },
    B: { general: 'xiahou-dun', role: 'loyalist' },
    C: { role: 'rebel', hp: 1 },
    D: { role: 'lord' },
    E: { role: 'renegade' },
    pile: 'kill♣2 flash♦2 flash♦3 flash♦4 kill♠8 kill♠9',
  });
  A.use('barbarian-invasion');
  B.use('ganglie');
  expect([A.alive, B.hp, C.alive, D.hp, E.hp, table.turn]).toEqual([false, 3, false, 4, 3, 'B']);
  // The reward for A, and then the draw of B's own turn. Nobody draws for C.
  expect([B.hand, D.hand, E.hand]).toEqual([['flash♦2', 'flash♦3', 'flash♦4', 'kill♠8', 'kill♠9'], [], []]);
});

it('R45: with the turn player dead, a rescue starts with the next living seat', () => {
  const hand = 'peach';
  const { A, B, table } = scenario({
    A: { role: 'rebel', hp: 1, hand: 'barbarian-invasion♠7' },
    B: { general: 'xiahou-dun', hand },
    C: { hp: 1, hand },
    D: { role: 'lord', hand },
    E: { hand },
    pile: 'kill♣2 flash♦2 flash♦3 flash♦4',
  });
  A.use('barbarian-invasion');
  B.use('ganglie');
  expect(table.asked.slice(-4)).toEqual(['B: respond', 'C: respond', 'D: respond', 'E: respond']);
});

it('R46: tuxi replaces the draw', () => {
  const { A, B, C, D } = scenario({
    phase: 'draw',
    A: { general: 'zhang-liao' },
    B: { general: 'lu-xun', hand: 'kill♠7' },
    C: { hand: 'flash♦2' },
    pile: 'peach♥3',
  });
  expect(A.can('tuxi', D)).toBe(false);
  A.use('tuxi', B, C);
  B.use('lianying');
  expect([A.hand, B.hand]).toEqual([['flash♦2', 'kill♠7'], ['peach♥3']]);
});

it('R47: luoyi raises only what its own Kill or Duel deals to the target', () => {
  const { A, B, C, D } = scenario({
    phase: 'draw',
    A: { general: 'xu-chu', hand: 'duel♠1 barbarian-invasion♠7' },
    B: { hand: 'kill♣2' },
    pile: 'kill♠8',
  });
  A.use('luoyi');
  expect(A.hand).toEqual(['barbarian-invasion♠7', 'duel♠1', 'kill♠8']);
  A.use('duel', B);
  B.play('kill');
  A.pass();
  A.use('kill', B);
  A.use('barbarian-invasion');
  expect([A.hp, B.hp, C.hp, D.hp]).toEqual([3, 1, 3, 3]);
});

const dyingGuoJia = () =>
  scenario({
    A: { hand: 'kill♠7' },
    B: { general: 'guo-jia', hp: 1 },
    C: { hand: 'peach♥4' },
    pile: 'peach♥3 flash♦2',
  });

it('R48a: a player who dies gets no yiji', () => {
  const { A, B, table } = dyingGuoJia();
  A.use('kill', B);
  expect(B.isOffered('yiji')).toBe(false);
  expect([B.alive, table.pile.slice(0, 2)]).toEqual([false, ['peach♥3', 'flash♦2']]);
});

it('R48b: dying comes before yiji', () => {
  const { A, B, C } = dyingGuoJia();
  A.use('kill', B);
  C.use('peach');
  B.use('yiji');
  expect([B.hp, B.hand]).toEqual([1, ['flash♦2', 'peach♥3']]);
});

it('R49: yiji triggers once for each point of damage', () => {
  const { A, B, C, D, table } = scenario({
    phase: 'draw',
    A: { general: 'xu-chu' },
    B: { general: 'guo-jia' },
    pile: 'kill♠7 peach♥3 flash♦2 kill♣2 kill♣3',
  });
  A.use('luoyi');
  A.use('kill', B);
  B.use('yiji');
  expect(table.view(B.index).drawPile.cards.map((card) => card.name)).toEqual(['peach♥3', 'flash♦2']);
  B.choose('flash', C);
  B.pass();
  B.use('yiji');
  B.choose('kill♣2', 'kill♣3', D);
  expect([B.hp, B.hand, C.hand, D.hand]).toEqual([1, ['peach♥3'], ['flash♦2'], ['kill♣2', 'kill♣3']]);
  expect(JSON.stringify([table.log(A.index), table.view(A.index)])).not.toMatch(/[♥♦♣]/);
});

it('R50: luoshen stops on red', () => {
  const { A, table } = scenario({
    phase: 'start',
    A: { general: 'zhen-ji' },
    pile: 'kill♠7 kill♣2 peach♥3 flash♦2 flash♦3',
  });
  A.use('luoshen');
  A.use('luoshen');
  A.use('luoshen');
  expect(A.isOffered('luoshen')).toBe(false);
  expect([A.hand, table.discards]).toEqual([['flash♦2', 'flash♦3', 'kill♠7', 'kill♣2'], ['peach♥3']]);
});

it('R51: qingguo takes black hand cards only', () => {
  const { A, B } = scenario({
    A: { hand: 'kill♠7' },
    B: { general: 'zhen-ji', hand: 'dismantle♣3 peach♥3', equipment: 'crossbow♣1' },
  });
  A.use('kill', B);
  expect([B.can('qingguo', 'crossbow'), B.can('qingguo', 'peach')]).toEqual([false, false]);
  B.use('qingguo', 'dismantle');
  expect(B.hp).toBe(3);
});
