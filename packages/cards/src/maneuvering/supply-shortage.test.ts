import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it.each([
  ['♣', 2],
  ['♠', 0],
  ['♥', 0],
  ['♦', 0],
])('on a judgement of %s, its victim draws %i', (suit, drawn) => {
  const { A, table } = scenario({ phase: 'judge', A: { judgements: 'supply-shortage' }, pile: `kill${suit}5` });
  expect([A.hand.length, A.judgements, table.turn]).toEqual([drawn, [], 'A']);
});
