import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('uses exactly two hand cards as a Kill, within the limit', () => {
  const { A, B, C } = scenario({ A: { hand: 'flash flash peach peach', equipment: 'serpent-spear chitu' } });
  expect([A.can('serpent-spear', 'flash', B), A.can('serpent-spear', 'flash', 'chitu', B)]).toEqual([false, false]);
  A.use('serpent-spear', 'flash', 'peach', C);
  expect([C.hp, A.can('serpent-spear', 'flash', 'peach', B)]).toEqual([3, false]);
});

it('plays two hand cards as a Kill', () => {
  const { A, B } = scenario({ A: { hand: 'duel' }, B: { hand: 'flash peach', equipment: 'serpent-spear' } });
  A.use('duel', B);
  B.play('serpent-spear', 'flash', 'peach');
  expect([A.hp, B.hand]).toEqual([3, []]);
});

it('makes a plain Kill of two elemental ones', () => {
  const { A, B } = scenario({
    A: { hand: 'fire-kill fire-kill', equipment: 'serpent-spear' },
    B: { equipment: 'vine-armor' },
  });
  A.use('serpent-spear', 'fire-kill', 'fire-kill', B);
  expect(B.hp).toBe(4);
});
