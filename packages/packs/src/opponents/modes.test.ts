import { advise, review } from '@peachgarden/ai/coach';
import { definePlayer } from '@peachgarden/cards';
import { createMatch, parseCardName } from '@peachgarden/engine';
import type { DeckCard, Match } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { createRegistry } from '../index.js';

const HP = { a: 4, b: 4, c: 4, frail: 1 };
const players = Object.entries(HP).map(([id, hp]) => definePlayer({ id, hp, set: 'test', text: { en: { name: id } } }));
const registry = createRegistry({ id: 'test', version: '1', players });
const SEEDS = [1, 2, 3];

/** Seat 0 is to play. Its partner, seat 3, has 1 HP, and every card that is dealt is a Flash. */
function partners(seed: number, own: string, partner?: string): Match {
  const match = createMatch(registry, {
    game: 'teams',
    seed,
    options: { generals: Object.keys(HP) },
    deck: Array<DeckCard>(60).fill(parseCardName('flash♦2') as DeckCard),
    give: [{ card: own, seat: 0 }, ...(partner ? [{ card: partner, seat: 3 }] : [])],
  });
  expect([match.toMove, match.turns]).toEqual([0, 1]);
  return match;
}

describe.each(['strategist', 'hard', 'minimax', 'mcts:iterations=100'])(
  '%s, in a team with open hands,',
  (opponent) => {
    const choices = (own: string, partner?: string): Promise<string[]> =>
      Promise.all(
        SEEDS.map(async (seed) => (await partners(seed, own, partner).suggest(opponent)).replace(/[♠♥♣♦].*/, '')),
      );

    it('strikes the whole table only if it sees that its partner can answer', async () => {
      expect(await choices('barbarian-invasion')).toEqual(SEEDS.map(() => 'pass'));
      expect(await choices('barbarian-invasion', 'kill')).toEqual(SEEDS.map(() => 'barbarian-invasion'));
    });
  },
);

describe('the coach', () => {
  it('takes public sides as known from the first move', () => {
    const { choices, sides } = advise(partners(1, 'duel').decision(), registry.game('teams'));
    expect(choices[0]?.picks.join()).toMatch(/^duel.*seat:[12]$/);
    expect(sides).toEqual([]);
  });

  it('groups the sides that bidding has made', async () => {
    const match = createMatch(registry, {
      game: 'landlord',
      opponents: ['eager'],
      seed: 1,
      options: { turnLimit: 2, generals: ['a', 'b', 'c'] },
    });
    await match.play();
    const { sides, points } = await review(registry, match.record());
    expect(sides.map(({ seats }) => seats.length).sort()).toEqual([1, 2]);
    expect(points.length).toBeGreaterThan(2);
    for (const { chances } of points) expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  });
});

const MODES = registry.games.filter(({ options }) => options?.sets).map(({ id }) => id);

it.each(MODES)('every kind of opponent plays %s with all the sets', async (game) => {
  for (const [seed, opponent] of ['strategist:worlds=1', 'minimax:nodes=20', 'mcts:iterations=2'].entries()) {
    const options = { sets: 'all', maneuvering: true, turnLimit: 5 };
    const match = createMatch(registry, { game, seed, options, opponents: [opponent] });
    const outcome = await match.play();
    expect([outcome?.aborted, outcome?.forfeit, match.turns > 1]).toEqual([undefined, undefined, true]);
  }
});
