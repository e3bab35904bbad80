import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('jizhi draws once, however many targets the trick has', () => {
  const { A } = scenario({ A: { general: 'huang-yueying', hand: 'barbarian-invasion' } });
  A.use('barbarian-invasion');
  A.use('jizhi');
  expect([A.isOffered('jizhi'), A.hand.length]).toEqual([false, 1]);
});

it('qicai frees her tricks of distance, but not her Kill or a borrowed one', () => {
  const { A, B, C, D } = scenario({
    A: { general: 'huang-yueying', hand: 'supply-shortage kill borrowed-sword' },
    B: { equipment: 'crossbow' },
  });
  expect([A.can('supply-shortage', C), A.can('kill', C), A.can('borrowed-sword', B, D)]).toEqual([true, false, false]);
});
