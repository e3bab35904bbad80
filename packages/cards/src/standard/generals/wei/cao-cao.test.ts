import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('jianxiong takes the Duel, not its Kills', () => {
  const { A, B } = scenario({ A: { hand: 'duel♠1 kill' }, B: { general: 'cao-cao', hand: 'kill' } });
  A.use('duel', B);
  B.play('kill');
  A.play('kill');
  B.use('jianxiong');
  expect(B.hand).toEqual(['duel♠1']);
});

it('jianxiong takes both cards of a spear Kill, as they are printed', () => {
  const { A, B } = scenario({ A: { hand: 'flash♦2 peach♥3', equipment: 'serpent-spear' }, B: { general: 'cao-cao' } });
  A.use('serpent-spear', 'flash', 'peach', B);
  B.use('jianxiong');
  expect(B.hand).toEqual(['flash♦2', 'peach♥3']);
});

it('jianxiong takes Lightning, also through a chain', () => {
  const { B } = scenario({
    phase: 'judge',
    A: { chained: true, judgements: 'lightning♠1' },
    B: { general: 'cao-cao', chained: true },
    pile: 'kill♠7',
  });
  B.use('jianxiong');
  expect([B.hp, B.hand]).toEqual([1, ['lightning♠1']]);
});

it('jianxiong is not offered for damage that no physical card caused', () => {
  const { A, B } = scenario({ A: { general: 'cao-cao', hand: 'kill' }, B: { general: 'xiahou-dun' }, pile: 'kill♠8' });
  A.use('kill', B);
  B.use('ganglie');
  expect([A.isOffered('jianxiong'), A.hp]).toEqual([false, 3]);
});

it('hujia asks only Wei, in action order, and takes a converted Flash', () => {
  const { A, B, D, table } = scenario({
    turn: 'B',
    A: { general: 'cao-cao' },
    B: { hand: 'kill flash' },
    C: { general: 'xu-chu', hand: 'flash' },
    D: { general: 'zhen-ji', hand: 'duel♠1' },
  });
  B.use('kill', A);
  A.use('hujia');
  D.play('qingguo', 'duel');
  expect([A.hp, table.asked]).toEqual([4, ['B: play', 'A: skill', 'C: answer', 'D: answer']]);
  expect(table.discards).toContain('duel♠1');
});

it('after a refused hujia come the lord’s own armour and cards', () => {
  const { A, B } = scenario({
    turn: 'B',
    A: { general: 'cao-cao', hand: 'flash', equipment: 'eight-trigrams' },
    B: { hand: 'arrow-barrage' },
    C: { general: 'xu-chu' },
    pile: 'kill♠7',
  });
  B.use('arrow-barrage');
  A.use('hujia');
  A.use('eight-trigrams');
  A.play('flash');
  expect(A.hp).toBe(4);
});

it('hujia is only the lord’s', () => {
  const { A, B } = scenario({
    A: { hand: 'kill' },
    B: { general: 'cao-cao' },
    C: { general: 'xu-chu', hand: 'flash' },
  });
  A.use('kill', B);
  expect(B.isOffered('hujia')).toBe(false);
});
