import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('needs a target with a weapon', () => {
  const { A, B, C } = scenario({ A: { hand: 'borrowed-sword' }, B: { equipment: 'dilu' } });
  expect(A.can('borrowed-sword', B, C)).toBe(false);
});

it('leaves the weapon where it is, even if the Kill misses', () => {
  const { A, B, C } = scenario({
    A: { hand: 'borrowed-sword' },
    B: { hand: 'kill', equipment: 'crossbow♣1' },
    C: { hand: 'flash' },
  });
  A.use('borrowed-sword', B, C);
  B.use('kill');
  C.use('flash');
  expect([B.equipment, C.hp]).toEqual([['crossbow♣1'], 4]);
});

it('lets a Halberd add targets', () => {
  const { A, B, C, D } = scenario({ A: { hand: 'borrowed-sword' }, B: { hand: 'kill', equipment: 'halberd' } });
  A.use('borrowed-sword', B, C);
  B.use('kill', A, D);
  expect([A.hp, C.hp, D.hp]).toEqual([3, 3, 3]);
});

it('takes the weapon if the named player has become an illegal target', () => {
  const { A, B, C } = scenario({
    A: { hand: 'borrowed-sword nullification♠11' },
    B: { hand: 'kill', equipment: 'crossbow♣1' },
    C: { general: 'zhuge-liang', hand: 'nullification' },
  });
  A.use('borrowed-sword', B, C);
  C.use('nullification');
  A.use('nullification');
  expect([B.isOffered('kill'), A.hand]).toEqual([false, ['crossbow♣1']]);
});

it('cannot name a user whose last card it is, if an empty hand protects them', () => {
  const { A, B, C } = scenario({ A: { general: 'zhuge-liang', hand: 'borrowed-sword' }, B: { equipment: 'crossbow' } });
  expect([A.can('borrowed-sword', B, A), A.can('borrowed-sword', B, C)]).toEqual([false, true]);
});
