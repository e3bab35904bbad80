import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('mashu shortens his distance, as it does Ma Chao’s', () => {
  const { A, C } = scenario({ A: { general: 'pang-de' }, C: { general: 'ma-chao' } });
  expect([A.distanceTo(C), C.distanceTo(A)]).toEqual([1, 1]);
});

it('mashu adds to a horse, and lets a Snatch reach', () => {
  const { A, D, E } = scenario({
    players: 8,
    A: { general: 'pang-de', hand: 'snatch', equipment: 'chitu' },
    D: { hand: 'kill' },
    E: { hand: 'kill' },
  });
  expect([A.can('snatch', D), A.can('snatch', E)]).toEqual([true, false]);
});

it('mashu does not bring others nearer to him', () => {
  const { A, C } = scenario({ A: { general: 'pang-de' } });
  expect(C.distanceTo(A)).toBe(2);
});

describe('mengjin', () => {
  it('discards a card of whoever dodged', () => {
    const { A, B } = scenario({ A: { general: 'pang-de', hand: 'kill' }, B: { hand: 'flash', equipment: 'chitu' } });
    A.use('kill', B);
    B.use('flash');
    A.use('mengjin');
    A.choose('chitu');
    expect([B.hp, B.equipment]).toEqual([4, []]);
  });

  it('is not offered for a Kill that was ineffective, or against a player with nothing left', () => {
    const { A, B, D } = scenario({
      A: { general: 'pang-de', hand: 'kill♠7 kill♠8', equipment: 'crossbow' },
      B: { equipment: 'renwang-shield' },
      D: { hand: 'flash' },
    });
    A.use('kill', B);
    expect(A.isOffered('mengjin')).toBe(false);
    A.use('kill', D);
    D.use('flash');
    expect(A.isOffered('mengjin')).toBe(false);
  });

  it('comes before the Green Dragon Blade, and can take the next Flash', () => {
    const { A, B } = scenario({
      A: { general: 'pang-de', hand: 'kill kill', equipment: 'green-dragon-blade' },
      B: { hand: 'flash flash' },
    });
    A.use('kill', B);
    B.use('flash');
    A.use('mengjin');
    A.choose('hand');
    A.use('kill');
    expect([B.hand, B.hp]).toEqual([[], 3]);
  });
});
