import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('the first Flash stays spent if the second does not come', () => {
  const { A, B } = scenario({ A: { general: 'lu-bu', hand: 'kill' }, B: { hand: 'flash' } });
  A.use('kill', B);
  B.use('flash');
  expect([B.hp, B.hand]).toEqual([3, []]);
});

it('in his own Duel the other plays two Kills each time, and he one', () => {
  const { A, B } = scenario({ A: { general: 'lu-bu', hand: 'duel kill' }, B: { hand: 'kill kill kill' } });
  A.use('duel', B);
  B.play('kill');
  B.play('kill');
  A.play('kill');
  B.play('kill');
  expect([A.hp, B.hp, B.hand]).toEqual([4, 3, []]);
});

it('wushuang holds in a Duel that is used on him', () => {
  const { A, B } = scenario({ A: { hand: 'duel kill' }, B: { general: 'lu-bu', hand: 'kill' } });
  A.use('duel', B);
  B.play('kill');
  A.play('kill');
  expect([A.hp, B.hp]).toEqual([3, 4]);
});
