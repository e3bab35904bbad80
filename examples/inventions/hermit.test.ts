import { expect, scenario, test } from 'peachgarden/testing';
import { hermit } from './hermit.js';

test('he comes back once, and only once', () => {
  const { A, B } = scenario({
    A: { hand: 'kill kill kill', equipment: 'crossbow' },
    B: { general: hermit, hp: 1, hand: 'duel' },
  });
  A.use('kill', B);
  B.use('rebirth');
  expect([B.hp, B.hand]).toEqual([2, []]);
  A.use('kill', B);
  A.use('kill', B);
  expect([B.can('rebirth'), B.alive]).toEqual([false, false]);
});
