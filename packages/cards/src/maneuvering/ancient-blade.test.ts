import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it.each([
  ['', 2],
  ['peach', 3],
])('against a hand of "%s" leaves %i HP', (hand, hp) => {
  const { A, C } = scenario({ A: { hand: 'kill', equipment: 'ancient-blade' }, C: { hand } });
  A.use('kill', C);
  expect(C.hp).toEqual(hp);
});

it('looks at the hand when the damage is dealt', () => {
  const { A, B } = scenario({
    A: { general: 'lu-bu', hand: 'kill', equipment: 'ancient-blade' },
    B: { hand: 'flash' },
  });
  A.use('kill', B);
  B.use('flash');
  expect(B.hp).toBe(2);
});
