import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('qianxun stops Snatch and Indulgence, and no other trick', () => {
  const { A, B } = scenario({
    A: { hand: 'snatch indulgence dismantle supply-shortage' },
    B: { general: 'lu-xun', hand: 'kill' },
  });
  expect(['snatch', 'indulgence', 'dismantle', 'supply-shortage'].map((card) => A.can(card, B))).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

it('lianying draws before the last card resolves', () => {
  const { A, B } = scenario({ A: { general: 'lu-xun', hand: 'duel' }, B: { hand: 'kill♠8' }, pile: 'kill♠7' });
  A.use('duel', B);
  A.use('lianying');
  B.play('kill');
  A.play('kill♠7');
  expect([A.hp, B.hp]).toEqual([3, 3]);
});

it('lianying comes between the two Flashes of wushuang', () => {
  const { A, B } = scenario({
    A: { general: 'lu-bu', hand: 'kill' },
    B: { general: 'lu-xun', hand: 'flash♦2' },
    pile: 'flash♦3',
  });
  A.use('kill', B);
  B.use('flash');
  B.use('lianying');
  B.use('flash');
  expect(B.hp).toBe(3);
});

it('lianying follows equipping the last card, but not losing equipment', () => {
  const { A } = scenario({ A: { general: 'lu-xun', hand: 'crossbow' } });
  A.use('crossbow');
  expect(A.can('lianying')).toBe(true);
  const bare = scenario({ A: { hand: 'dismantle' }, B: { general: 'lu-xun', equipment: 'chitu' } });
  bare.A.use('dismantle', bare.B);
  expect(bare.B.isOffered('lianying')).toBe(false);
});
