import { expect, scenario, test } from 'peachgarden/testing';
import { woodenOx } from './wooden-ox.js';

test('its owner keeps three more cards, and cannot reach a neighbour', () => {
  const { A, B } = scenario({ plugins: [woodenOx], A: { hp: 1, hand: 'wooden-ox kill kill kill kill' } });
  A.use('wooden-ox');
  expect(A.can('kill', B)).toBe(false);
  A.end();
  expect(A.hand).toHaveLength(4);
});
