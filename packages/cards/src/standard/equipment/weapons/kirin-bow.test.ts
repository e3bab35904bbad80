import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('discards one horse of its user’s choice, and still deals the damage', () => {
  const { A, C } = scenario({
    A: { hand: 'kill', equipment: 'kirin-bow' },
    C: { hand: 'peach', equipment: 'crossbow♣1 dilu♣5 chitu♥5' },
  });
  A.use('kill', C);
  A.use('kirin-bow');
  expect([A.isOffered('crossbow'), A.isOffered('hand')]).toEqual([false, false]);
  A.choose('chitu');
  expect([C.hp, C.equipment]).toEqual([3, ['crossbow♣1', 'dilu♣5']]);
});
