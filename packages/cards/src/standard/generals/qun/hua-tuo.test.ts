import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('qingnang heals one wounded player, himself included, once', () => {
  const { A, B, C } = scenario({ A: { general: 'hua-tuo', hp: 2, hand: 'kill kill' }, C: { hp: 1 } });
  expect([A.can('qingnang', 'kill', B), A.can('qingnang', 'kill', A)]).toEqual([false, true]);
  A.use('qingnang', 'kill', C);
  expect([C.hp, A.can('qingnang', 'kill', A)]).toEqual([2, false]);
});

it('jijiu rescues himself with red cards, several in a row', () => {
  const { A, B } = scenario({
    A: { hand: 'wine kill' },
    B: { general: 'hua-tuo', hp: 1, hand: 'kill♥10 duel♦1 kill♠8' },
  });
  A.use('wine');
  A.use('kill', B);
  expect(B.can('jijiu', 'kill♠8')).toBe(false);
  B.use('jijiu', 'kill♥10');
  B.use('jijiu', 'duel');
  expect(B.hp).toBe(1);
});
