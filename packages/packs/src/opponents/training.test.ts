import { train } from '@peachgarden/ai/training';
import { Series, defineGame, definePack } from '@peachgarden/engine';
import type { Game } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { createRegistry } from '../index.js';

const registry = createRegistry();

describe('training', () => {
  it('learns from nothing that a Flash is worth more than a Kill', async () => {
    const { terms } = await train(registry, { game: 'duel', seed: 2, games: 80 });
    expect(terms['hand:flash']).toBeGreaterThan((terms['hand:kill'] ?? NaN) + 0.05);
  }, 300_000);

  it('finds which roles win together', async () => {
    const { sides } = await train(registry, { game: 'identity', options: { players: 4 }, seed: 2, games: 8 });
    expect(sides).toEqual(expect.arrayContaining([['lord', 'loyalist'], ['rebel']]));
  }, 300_000);

  it('goes on from earlier weights, and takes what another game has learned of its cards but not of its roles', async () => {
    const from = { ...registry.game('identity').weights!, terms: { 'hand:kill': 2, 'mark:own': 1, 'seat/base': 3 } };
    const { terms } = await train(registry, { game: 'duel', seed: 2, games: 4, from });
    expect([terms['hand:kill'], terms['mark:own'], terms['seat/base']]).toEqual([expect.closeTo(2, 0), 1, undefined]);
  });

  it('refuses a game that lists no features', async () => {
    await expect(train(registry, { game: 'tic-tac-toe', seed: 1 })).rejects.toThrow('nothing to learn');
  });

  it.each(['duel', 'identity', 'teams', 'landlord', 'gauntlet'])(
    'made the weights that %s ships with, at its default length',
    (id) => {
      const { weights, training } = registry.game(id);
      expect(weights).toMatchObject({ game: id, training: { seed: 1, games: training?.games } });
      const readFile = (): string => JSON.stringify(weights);
      expect(() => new Series(registry, { game: id, opponents: ['strategist:weights=file'], readFile })).not.toThrow();
    },
  );
});

it('the strategist beats eager at a card game that ships no weights', async () => {
  const identity = registry.game('identity');
  const prepare: Game['prepare'] = (setup) => identity.prepare(setup);
  const fresh = defineGame({ id: 'fresh', text: identity.text, options: identity.options, prepare });
  const own = createRegistry(definePack({ id: 'fresh', version: '1', games: [fresh] }));
  const { wins, aborted } = await new Series(own, {
    game: 'fresh',
    opponents: ['strategist:worlds=4', 'eager'],
    seed: 1,
  }).play(6);
  expect(aborted).toBe(0);
  expect(wins[0]).toBeGreaterThan(3);
}, 300_000);
