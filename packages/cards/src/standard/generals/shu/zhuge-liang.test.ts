import { checkGame } from '@peachgarden/engine/testing';
import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it.each([
  [2, 2],
  [5, 5],
  [8, 5],
])('with %i players, guanxing shows him %i cards and nobody else any', (players, seen) => {
  const { A, B, table } = scenario({ players, phase: 'start', A: { general: 'zhuge-liang' } });
  A.use('guanxing');
  expect([table.view(A.index).drawPile.cards.length, table.view(B.index).drawPile.cards.length]).toEqual([seen, 0]);
});

it('guanxing tells the others only the size of each group', () => {
  const { A, B, table } = scenario({
    players: 2,
    phase: 'start',
    A: { general: 'zhuge-liang' },
    pile: 'kill♠7 flash♦2',
  });
  A.use('guanxing');
  A.choose('done', 'flash', 'kill');
  expect(table.pile.slice(-2)).toEqual(['flash♦2', 'kill♠7']);
  expect(table.log(B.index).slice(1, 3)).toEqual([
    'A looks at the top 2 cards.',
    'A puts 0 on top and 2 at the bottom.',
  ]);
});

it('emptying his hand after he is chosen does not help', () => {
  const { A, B } = scenario({ A: { hand: 'duel kill' }, B: { general: 'zhuge-liang', hand: 'kill' } });
  A.use('duel', B);
  B.play('kill');
  A.play('kill');
  expect(B.hp).toBe(2);
});

it('kongcheng stops every sort of Kill', () => {
  const { A, B } = scenario({ A: { hand: 'kill fire-kill' }, B: { general: 'zhuge-liang' } });
  expect([A.can('kill', B), A.can('fire-kill', B)]).toEqual([false, false]);
});

it('the public sizes of guanxing’s groups are not taken for a leak', { timeout: 300_000 }, () => {
  const options = { players: 3, generals: 'liu-bei,zhuge-liang,sima-yi', roles: 'lord', maneuvering: true };
  const { findings } = checkGame(scenario().table.registry, {
    game: 'identity',
    options,
    seed: 80,
    games: 4,
    openings: 0,
  });
  expect(findings.map(({ message }) => message)).toEqual([]);
});
