import { Series } from 'peachgarden';
import type { TableView } from 'peachgarden';
import { expect, it } from 'vitest';
import { attitudes } from './cheat/attitudes.js';
import { SEED, registry } from './pairings.js';
import { sidesAmongCheats } from './sides.js';

it('has the cheat win more often than a side of yardsticks does in its place', () => {
  const games = sidesAmongCheats('yardstick', 5, 8).flat();
  const wins = (who: 'hero' | 'field'): number => games.filter((game) => game[who]).length;
  expect(wins('field')).toBeGreaterThan(wins('hero'));
});

it('has a cheating rebel know its friend from the loyalist before either has acted', () => {
  const options = { roles: ['lord', 'rebel', 'loyalist', 'rebel', 'renegade'] };
  const match = new Series(registry, { game: 'identity', opponents: ['random'], options, seed: SEED }).match(0);
  expect(attitudes((match.view('all') as TableView).seats, 1).map(Math.sign)).toEqual([-1, 1, -1, 1, -1]);
});
