import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('rende gives hand cards only, to another player, unseen by the rest', () => {
  const { A, B, C, table } = scenario({ A: { general: 'liu-bei', hand: 'kill♠7', equipment: 'chitu' } });
  expect([A.can('rende', 'chitu', B), A.can('rende', 'kill', A)]).toEqual([false, false]);
  A.use('rende', 'kill', C);
  expect(table.log(B.index).at(-1)).toBe('A gives C 1 card.');
});

it('rende’s healing is wasted if he is unwounded at the second card', () => {
  const { A, B, C } = scenario({
    A: { general: 'liu-bei', hand: 'flash flash flash flash duel' },
    B: { hand: 'kill' },
  });
  A.use('rende', 'flash', 'flash', C);
  A.use('duel', B);
  B.play('kill');
  A.use('rende', 'flash', 'flash', C);
  expect(A.hp).toBe(3);
});

it('a jijiang Kill keeps its nature and its cards, and takes the lord’s Wine', () => {
  const { A, B, C, table } = scenario({
    A: { general: 'liu-bei', hand: 'wine' },
    B: { general: 'cao-cao' },
    C: { general: 'zhang-fei', hand: 'fire-kill♥4' },
  });
  A.use('wine');
  A.use('jijiang', B);
  C.play('fire-kill');
  B.use('jianxiong');
  expect(table.log()).toContain('B takes 2 fire damage (2/4 HP).');
  expect(B.hand).toEqual(['fire-kill♥4']);
});

it('a refused jijiang spends nothing, and may be tried three times in a row', () => {
  const { A, B } = scenario({ A: { general: 'liu-bei', hand: 'kill ex-nihilo' }, C: { general: 'zhang-fei' } });
  for (let tries = 0; tries < 3; tries++) A.use('jijiang', B);
  expect([A.can('jijiang', B), A.can('kill', B)]).toEqual([false, true]);
  A.use('ex-nihilo');
  expect(A.can('jijiang', B)).toBe(true);
});

it('jijiang keeps to the Kill limit', () => {
  const { A, B } = scenario({ A: { general: 'liu-bei', hand: 'kill' }, C: { general: 'zhang-fei', hand: 'kill' } });
  A.use('kill', B);
  expect(A.can('jijiang', B)).toBe(false);
});

it('jijiang meets a demand to play a Kill, with one try for each', () => {
  const { A, B, C, table } = scenario({
    A: { general: 'liu-bei', hand: 'duel' },
    B: { hand: 'kill kill' },
    C: { general: 'zhang-fei', hand: 'kill' },
  });
  A.use('duel', B);
  B.play('kill');
  A.use('jijiang');
  C.play('kill');
  B.play('kill');
  A.use('jijiang');
  expect([A.hp, table.asked.at(-1)]).toEqual([3, 'A: skill']);
});

it('a target who supplies the Kill with their last card is still its target', () => {
  const { A, B, D } = scenario({
    turn: 'D',
    A: { general: 'liu-bei', equipment: 'crossbow♣1' },
    B: { general: 'zhuge-liang', hand: 'kill' },
    D: { hand: 'borrowed-sword' },
  });
  D.use('borrowed-sword', A, B);
  A.use('jijiang');
  B.play('kill');
  expect([B.hp, A.equipment]).toEqual([2, ['crossbow♣1']]);
});

it('jijiang is only the lord’s', () => {
  const { A, B } = scenario({ turn: 'B', B: { general: 'liu-bei' }, C: { general: 'zhang-fei', hand: 'kill' } });
  expect(B.can('jijiang', A)).toBe(false);
});
