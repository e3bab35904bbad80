import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('ganglie lets the source discard two hand cards in place of the damage', () => {
  const { A, B } = scenario({
    A: { hand: 'kill flash peach', equipment: 'chitu' },
    B: { general: 'xiahou-dun' },
    pile: 'kill♠8',
  });
  A.use('kill', B);
  B.use('ganglie');
  expect([A.can('flash'), A.can('flash', 'chitu')]).toEqual([false, false]);
  A.choose('flash', 'peach');
  expect([A.hp, A.hand]).toEqual([4, []]);
});

it.each([
  ['peach♥3', 4],
  ['flash♦2', 3],
])('after a judgement of %s, a source with one card has %i HP', (pile, hp) => {
  const { A, B } = scenario({ A: { hand: 'kill duel♠1' }, B: { general: 'xiahou-dun' }, pile });
  A.use('kill', B);
  B.use('ganglie');
  expect([A.hp, A.hand]).toEqual([hp, ['duel♠1']]);
});

it('ganglie is not offered without a source', () => {
  const { A } = scenario({ phase: 'judge', A: { general: 'xiahou-dun', judgements: 'lightning' }, pile: 'kill♠7' });
  expect([A.isOffered('ganglie'), A.hp]).toEqual([false, 1]);
});

it('ganglie’s damage gets nothing from the Wine of the Kill that caused it', () => {
  const { A, B } = scenario({ A: { hand: 'wine kill' }, B: { general: 'xiahou-dun' }, pile: 'kill♠8' });
  A.use('wine');
  A.use('kill', B);
  B.use('ganglie');
  expect([A.hp, B.hp]).toEqual([3, 2]);
});
