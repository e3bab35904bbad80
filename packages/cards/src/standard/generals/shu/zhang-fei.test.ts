import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('paoxiao lifts the Kill limit, but not the range', () => {
  const { A, B, C, D } = scenario({ A: { general: 'zhang-fei', hand: 'kill kill kill kill' } });
  A.use('kill', B);
  A.use('kill', B);
  A.use('kill', D);
  expect([B.hp, D.hp, A.can('kill', C)]).toEqual([2, 3, false]);
});
