import { expect, scenario, test } from 'peachgarden/testing';
import { poison } from './poison.js';

test('a poisoned player who discards nothing loses 1 HP at the end of their turn', () => {
  const { A, B } = scenario({ plugins: [poison], A: { hand: 'poison' } });
  A.use('poison', B);
  A.end();
  B.end();
  expect([B.hp, B.marks]).toEqual([3, { poisoned: 1 }]);
});

test('recovering cures it', () => {
  const { A, B } = scenario({ plugins: [poison], A: { hand: 'poison' }, B: { hp: 2, hand: 'peach' } });
  A.use('poison', B);
  A.end();
  B.use('peach');
  B.end();
  expect([B.hp, B.marks]).toEqual([3, {}]);
});
