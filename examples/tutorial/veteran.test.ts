import { expect, scenario, test } from 'peachgarden/testing';
import { veteran } from './veteran.js';

test('draws a card after taking damage', () => {
  const { A, B } = scenario({ A: { hand: 'kill' }, B: { general: veteran }, pile: 'peach♥3' });
  A.use('kill', B);
  B.use('veteran-grit');
  expect([B.hp, B.hand]).toEqual([B.maxHp - 1, ['peach♥3']]);
});

test('keeps one card more than its HP', () => {
  const { A } = scenario({ A: { general: veteran, hp: 1, hand: 'flash flash' } });
  A.end();
  expect(A.hand).toHaveLength(2);
});
