import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('luoshen may stop after a black card', () => {
  const { A } = scenario({ phase: 'start', A: { general: 'zhen-ji' }, pile: 'kill♠7 kill♣2 kill♣3 kill♣4' });
  A.use('luoshen');
  expect(A.hand).toEqual(['kill♠7', 'kill♣2', 'kill♣3']);
});

it('luoshen goes by the final card', () => {
  const { A, B } = scenario({
    phase: 'start',
    A: { general: 'zhen-ji' },
    B: { general: 'sima-yi', hand: 'duel♠1' },
    pile: 'peach♥3',
  });
  A.use('luoshen');
  B.use('guicai', 'duel');
  expect(A.can('luoshen')).toBe(true);
  expect(A.hand).toContain('duel♠1');
});

it('qingguo is played against a barrage', () => {
  const { A, B } = scenario({ A: { hand: 'arrow-barrage' }, B: { general: 'zhen-ji', hand: 'kill♠7' } });
  A.use('arrow-barrage');
  B.play('qingguo', 'kill');
  expect(B.hp).toBe(3);
});
