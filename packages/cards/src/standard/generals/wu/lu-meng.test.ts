import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('a used Kill spoils keji, for that turn only', () => {
  const { A, B } = scenario({ players: 2, A: { general: 'lu-meng', hand: 'kill' } });
  A.use('kill', B);
  A.end();
  expect(A.isOffered('keji')).toBe(false);
  B.end();
  A.end();
  expect(A.can('keji')).toBe(true);
});

it('a skipped play phase qualifies', () => {
  const { A, table } = scenario({
    phase: 'judge',
    A: { general: 'lu-meng', hp: 1, judgements: 'indulgence' },
    pile: 'kill♠7',
  });
  A.use('keji');
  expect([A.hand.length, table.turn]).toEqual([2, 'B']);
});

it('a Kill played in another’s turn does not spoil keji', () => {
  const { A, B } = scenario({ players: 2, A: { hand: 'barbarian-invasion' }, B: { general: 'lu-meng', hand: 'kill' } });
  A.use('barbarian-invasion');
  B.play('kill');
  A.end();
  B.end();
  expect(B.can('keji')).toBe(true);
});
