import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('brings others 1 nearer to its owner, and not its owner to them', () => {
  const { A, C } = scenario({ A: { hand: 'kill', equipment: 'zixing' } });
  expect([A.distanceTo(C), C.distanceTo(A), A.can('kill', C)]).toEqual([1, 2, true]);
});
