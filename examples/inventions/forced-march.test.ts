import { expect, scenario, test } from 'peachgarden/testing';
import { forcedMarch } from './forced-march.js';

test('its user takes one more turn, and then the usual order goes on', () => {
  const { A, table } = scenario({ plugins: [forcedMarch], A: { hp: 3, hand: 'forced-march' } });
  A.use('forced-march');
  A.end();
  expect([table.turn, A.hp, A.hand.length]).toEqual(['A', 2, 2]);
  A.end();
  expect(table.turn).toBe('B');
});

test('it cannot cost the last HP', () => {
  const { A } = scenario({ plugins: [forcedMarch], A: { hp: 1, hand: 'forced-march' } });
  expect(A.can('forced-march')).toBe(false);
});
