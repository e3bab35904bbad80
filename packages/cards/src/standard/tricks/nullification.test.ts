import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('may cancel its user’s own trick', () => {
  const { A } = scenario({ A: { hand: 'ex-nihilo nullification' } });
  expect(A.isOffered('nullification')).toBe(false);
  A.use('ex-nihilo');
  A.use('nullification');
  expect(A.hand).toEqual([]);
});

it.each([
  ['kill', true],
  ['peach', false],
  ['wine', false],
  ['crossbow', false],
  ['lightning', false],
])('has no window against %s as it is used', (card, aimed) => {
  const { A, B } = scenario({ A: { hp: 3, hand: card }, B: { hand: 'nullification' } });
  A.use(card, ...(aimed ? [B] : []));
  expect(B.isOffered('nullification')).toBe(false);
});

it('asks from the turn player, and closes at the first answer', () => {
  const hand = 'nullification';
  const { A, C, table } = scenario({ turn: 'C', A: { hand }, B: { hand }, C: { hand: 'ex-nihilo' }, D: { hand } });
  C.use('ex-nihilo');
  A.use('nullification');
  expect(table.asked).toEqual(['C: play', 'D: respond', 'A: respond', 'D: respond', 'B: respond']);
});

it('tells for whom a trick ends up cancelled', () => {
  const { A, B, D, table } = scenario({
    A: { hand: 'arrow-barrage♥1 nullification' },
    B: { hand: 'nullification' },
    D: { hand: 'nullification' },
  });
  A.use('arrow-barrage');
  B.use('nullification');
  A.use('nullification');
  D.pass();
  D.use('nullification');
  expect(table.log().filter((line) => line.includes('cancelled'))).toEqual(['Arrow Barrage ♥A is cancelled for C.']);
});
