import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it.each([
  ['♠1', 4],
  ['♠2', 1],
  ['♠9', 1],
  ['♠10', 4],
  ['♣5', 4],
])('a judgement of %s leaves %i HP', (pips, hp) => {
  const { A, B } = scenario({ phase: 'judge', A: { judgements: 'lightning♠1' }, pile: `kill${pips}` });
  expect([A.hp, B.judgements]).toEqual([hp, hp === 4 ? ['lightning♠1'] : []]);
});

it('passes over the dead', () => {
  const { C } = scenario({ phase: 'judge', A: { judgements: 'lightning♠1' }, B: { dead: true }, pile: 'peach♥3' });
  expect(C.judgements).toEqual(['lightning♠1']);
});

it('comes back, and waits a turn, if everyone else has one', () => {
  const { A } = scenario({
    players: 2,
    phase: 'judge',
    A: { judgements: 'lightning♠1' },
    B: { judgements: 'lightning♥12' },
    pile: 'peach♥3 kill♠7',
  });
  expect([A.hp, A.judgements]).toEqual([4, ['lightning♠1']]);
});

it('spreads along a chain, and has no killer to reward', () => {
  const { A, D } = scenario({
    phase: 'judge',
    A: { judgements: 'lightning', chained: true },
    D: { hp: 3, chained: true },
    pile: 'kill♠7',
  });
  expect([A.hp, D.alive, A.hand.length]).toEqual([1, false, 2]);
});

it('takes the other delayed tricks to the grave with its victim', () => {
  const { table } = scenario({
    turn: 'B',
    phase: 'judge',
    B: { hp: 3, judgements: 'indulgence♠6 lightning♠1' },
    pile: 'kill♠7',
  });
  expect([table.turn, table.discards]).toEqual(['C', ['kill♠7', 'indulgence♠6', 'lightning♠1']]);
});
