import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('jieyin heals them both, once', () => {
  const { A, C } = scenario({ A: { general: 'sun-shangxiang', hp: 1, hand: 'kill kill kill kill' }, C: { hp: 1 } });
  A.use('jieyin', 'kill', 'kill', C);
  expect([A.hp, C.hp, A.can('jieyin', 'kill', 'kill', C)]).toEqual([2, 2, false]);
});

it('xiaoji draws for each card of one move', () => {
  const { A, C } = scenario({ A: { general: 'sun-shangxiang', hand: 'kill', equipment: 'chitu dilu' }, C: { hp: 1 } });
  A.use('kill', C);
  A.use('xiaoji');
  A.use('xiaoji');
  expect([A.isOffered('xiaoji'), A.hand.length]).toEqual([false, 4]);
});

it('xiaoji comes before the Silver Lion heals', () => {
  const { A, B, table } = scenario({
    A: { hand: 'dismantle' },
    B: { general: 'sun-shangxiang', hp: 1, equipment: 'silver-lion' },
  });
  A.use('dismantle', B);
  B.use('xiaoji');
  expect(
    table
      .log()
      .slice(-3)
      .map((line) => line.split(' ')[1]),
  ).toEqual(['draws', 'invokes', 'recovers']);
});

it('death triggers no xiaoji', () => {
  const { A, B } = scenario({ A: { hand: 'kill' }, B: { general: 'sun-shangxiang', hp: 1, equipment: 'chitu' } });
  A.use('kill', B);
  expect([B.isOffered('xiaoji'), B.alive]).toEqual([false, false]);
});
