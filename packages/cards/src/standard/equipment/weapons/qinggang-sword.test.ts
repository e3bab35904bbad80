import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it.each(['renwang-shield', 'vine-armor', 'silver-lion', 'eight-trigrams'])('ignores %s', (armour) => {
  const { A, C } = scenario({ A: { hand: 'wine kill♠7', equipment: 'qinggang-sword' }, C: { equipment: armour } });
  A.use('wine');
  A.use('kill', C);
  expect([C.isOffered('eight-trigrams'), C.hp]).toEqual([false, 2]);
});

it('leaves armour working against a trick', () => {
  const { A, B } = scenario({
    A: { hand: 'arrow-barrage', equipment: 'qinggang-sword' },
    B: { equipment: 'vine-armor' },
  });
  A.use('arrow-barrage');
  expect(B.hp).toBe(4);
});

it('ignores the armour of the player that a Kill is passed to', () => {
  const { A, B, C } = scenario({
    A: { hand: 'kill♠7', equipment: 'qinggang-sword' },
    B: { general: 'da-qiao', hand: 'flash' },
    C: { equipment: 'renwang-shield' },
  });
  A.use('kill', B);
  B.use('liuli', 'flash', C);
  expect(C.hp).toBe(3);
});
