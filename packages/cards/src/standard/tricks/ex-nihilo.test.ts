import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('draws 2 cards that nobody else sees', () => {
  const { A, B, table } = scenario({ A: { hand: 'ex-nihilo' }, pile: 'kill♠7 flash♦2' });
  A.use('ex-nihilo');
  expect(A.hand).toEqual(['flash♦2', 'kill♠7']);
  expect(table.log(B.index).at(-1)).toBe('A draws 2 cards.');
});
