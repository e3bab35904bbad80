import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it.each([
  ['♥', false],
  ['♦', true],
  ['♠', true],
  ['♣', true],
])('on a judgement of %s, the play phase is skipped: %s', (suit, skipped) => {
  const { A, table } = scenario({ phase: 'judge', A: { judgements: 'indulgence' }, pile: `kill${suit}5` });
  expect([table.log().includes('A skips the play phase.'), A.hand.length, A.judgements]).toEqual([skipped, 2, []]);
});

it('still leaves a discard phase', () => {
  const { A } = scenario({ phase: 'judge', A: { hp: 1, judgements: 'indulgence' }, pile: 'kill♠7' });
  expect(A.prompt?.id).toBe('discard');
});
