import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it.each([
  ['peach♥3', 4],
  ['flash♦2', 4],
  ['kill♠7', 3],
  ['kill♣2', 3],
])('a judgement of %s against a Kill leaves %i HP', (pile, hp) => {
  const { A, B } = scenario({ A: { hand: 'kill♠8' }, B: { equipment: 'eight-trigrams' }, pile });
  A.use('kill', B);
  B.use('eight-trigrams');
  expect(B.hp).toEqual(hp);
});

it('is no help when a Kill is demanded', () => {
  const { A, B } = scenario({ A: { hand: 'duel' }, B: { equipment: 'eight-trigrams' } });
  A.use('duel', B);
  expect(B.isOffered('eight-trigrams')).toBe(false);
});
