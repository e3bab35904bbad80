import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('deals thunder damage, which spreads along a chain', () => {
  const { A, B, table } = scenario({ A: { hand: 'thunder-kill' }, B: { chained: true }, C: { chained: true } });
  A.use('thunder-kill', B);
  expect(table.log()).toContain('C takes 1 thunder damage (3/4 HP).');
});

it('leaves the chain alone when it is dodged', () => {
  const { A, B, C } = scenario({
    A: { hand: 'thunder-kill' },
    B: { chained: true, hand: 'flash' },
    C: { chained: true },
  });
  A.use('thunder-kill', B);
  B.use('flash');
  expect([B.chained, C.chained, C.hp]).toEqual([true, true, 4]);
});
