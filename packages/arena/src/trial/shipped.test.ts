import { createRegistry } from '@peachgarden/packs';
import { expect, it } from 'vitest';
import { balance } from '../index.js';
import { SHIPPED } from './shipped.js';

const registry = createRegistry();

it('has figures for two and five seats, by the default opponent and by the second opinion', () => {
  expect(SHIPPED.map(({ table, opponent }) => `${table.seats} ${opponent}`).sort()).toEqual([
    '2 eager',
    '2 strategist:worlds=2',
    '5 eager',
    '5 strategist:worlds=2',
  ]);
});

it.each(SHIPPED)('at $table.seats seats, by $opponent, the shipped figures are not stale', async (shipped) => {
  const { game, options, opponent, seed, table, check } = shipped;
  const config = { game, options, opponents: [opponent], seed, survey: true, games: check.games };
  const { games, decisions, counts } = await balance(registry, config);
  expect(
    { table: counts?.table, check: { games, decisions, wins: counts?.survey.wins } },
    'A rule, a card or a bot has changed. Run: npm run figures',
  ).toEqual({ table, check });
});
