import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('follows up again and again, each time as a new Kill without the Wine', () => {
  const { A, C, table } = scenario({
    A: { hand: 'wine kill kill fire-kill', equipment: 'green-dragon-blade' },
    C: { hand: 'flash flash' },
  });
  A.use('wine');
  A.use('kill', C);
  C.use('flash');
  A.use('kill');
  C.use('flash');
  A.use('fire-kill');
  expect(table.log().at(-1)).toBe('C takes 1 fire damage (3/4 HP).');
});

it('follows up at any distance', () => {
  const { A, E } = scenario({
    players: 8,
    A: { general: 'guan-yu', hand: 'kill', equipment: 'green-dragon-blade chitu' },
    E: { hand: 'flash' },
  });
  A.use('kill', E);
  E.use('flash');
  A.use('wusheng', 'chitu');
  expect(E.hp).toBe(3);
});

it('is not offered when a trick is cancelled', () => {
  const { A, B, table } = scenario({
    A: { hand: 'duel kill', equipment: 'green-dragon-blade' },
    B: { hand: 'nullification' },
  });
  A.use('duel', B);
  B.use('nullification');
  expect(table.asked).toEqual(['A: play', 'B: respond']);
});
