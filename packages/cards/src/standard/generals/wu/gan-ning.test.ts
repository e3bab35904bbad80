import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('qixi dismantles with any black card, any number of times', () => {
  const { A, B, C } = scenario({ A: { general: 'gan-ning', hand: 'kill♠7 kill♣2' }, C: { hand: 'flash flash' } });
  expect(A.can('qixi', 'kill', B)).toBe(false);
  A.use('qixi', 'kill', C);
  A.use('qixi', 'kill', C);
  expect(C.hand).toEqual([]);
});
