import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('draws a card if the target has no hand, even when the Kill has no effect', () => {
  const { A, B } = scenario({
    A: { general: 'zhen-ji', hand: 'kill♠7', equipment: 'twin-swords' },
    B: { equipment: 'renwang-shield' },
    pile: 'peach♥3',
  });
  A.use('kill', B);
  A.use('twin-swords');
  expect([A.hand, B.hp]).toEqual([['peach♥3'], 4]);
});

it('comes after the user’s own skills', () => {
  const { A, B } = scenario({
    A: { general: 'ma-chao', hand: 'kill', equipment: 'twin-swords' },
    B: { general: 'diao-chan' },
    pile: 'kill♠7 peach♥3',
  });
  A.use('kill', B);
  A.use('tieqi');
  A.use('twin-swords');
  expect(A.hand).toEqual(['peach♥3']);
});
