import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('puts its owner 1 further from others, and not them from its owner', () => {
  const { A, B } = scenario({ A: { hand: 'kill' }, B: { equipment: 'jueying' } });
  expect([A.distanceTo(B), B.distanceTo(A), A.can('kill', B)]).toEqual([2, 1, false]);
});
