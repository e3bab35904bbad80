import { expect, scenario, test } from 'peachgarden/testing';
import { ambush } from './ambush.js';

test('a target with no Flash takes 1 damage', () => {
  const { A, B } = scenario({ plugins: [ambush], A: { hand: 'ambush' } });
  A.use('ambush', B);
  expect(B.hp).toBe(3);
});

test('a target that plays a Flash is unhurt', () => {
  const { A, B } = scenario({ plugins: [ambush], A: { hand: 'ambush' }, B: { hand: 'flash' } });
  A.use('ambush', B);
  B.play('flash');
  expect([B.hp, B.hand]).toEqual([4, []]);
});
