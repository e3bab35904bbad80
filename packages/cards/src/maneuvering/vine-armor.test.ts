import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('stops an invasion, but not a Duel', () => {
  const { A, B } = scenario({ A: { hand: 'barbarian-invasion duel' }, B: { equipment: 'vine-armor' } });
  A.use('barbarian-invasion');
  expect(B.hp).toBe(4);
  A.use('duel', B);
  expect(B.hp).toBe(3);
});

it('stops a Fire Kill that is converted into a plain one', () => {
  const { A, B } = scenario({ A: { general: 'guan-yu', hand: 'fire-kill' }, B: { equipment: 'vine-armor' } });
  A.use('wusheng', 'fire-kill', B);
  expect(B.hp).toBe(4);
});
