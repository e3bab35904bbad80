import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('cuts damage to 1, and so weakens the whole chain that starts there', () => {
  const { A, B } = scenario({
    phase: 'judge',
    A: { chained: true, equipment: 'silver-lion', judgements: 'lightning' },
    B: { chained: true },
    pile: 'kill♠7',
  });
  expect([A.hp, B.hp]).toEqual([3, 3]);
});

it('heals when it is spent as another card', () => {
  const { A, B } = scenario({ A: { general: 'gan-ning', hp: 2, equipment: 'silver-lion' }, B: { hand: 'kill' } });
  A.use('qixi', 'silver-lion', B);
  expect(A.hp).toBe(3);
});

it('does not heal the dead', () => {
  const { A, B } = scenario({ A: { hand: 'kill' }, B: { hp: 1, equipment: 'silver-lion' } });
  A.use('kill', B);
  expect([B.alive, B.hp]).toEqual([false, 0]);
});
