import { createMatch, parseCardName } from '@peachgarden/engine';
import type { DeckCard, Game } from '@peachgarden/engine';
import { checkGame } from '@peachgarden/engine/testing';
import type { CheckConfig } from '@peachgarden/engine/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRegistry } from './index.js';

const registry = createRegistry();
const TIMEOUT = 300_000;
/** Set CONFORMANCE_RUNS for a longer search. */
const RUNS = Number(process.env.CONFORMANCE_RUNS ?? 1);

/** Every table size, with each switch off and with each switch on. */
function setUps({ options = {} }: Game): Record<string, unknown>[] {
  const { players } = options;
  const sizes =
    players?.type === 'integer'
      ? Array.from({ length: players.max - players.min + 1 }, (_, index) => ({ players: players.min + index }))
      : [{}];
  const switches = Object.keys(options).filter((name) => options[name]?.type === 'boolean');
  const settings = switches.length ? [false, true] : [false];
  return sizes.flatMap((size) =>
    settings.map((on) => ({ ...size, ...Object.fromEntries(switches.map((name) => [name, on])) })),
  );
}

function conforms(config: CheckConfig, runs: number): void {
  const property = fc.property(fc.noBias(fc.noShrink(fc.maxSafeNat())), (seed) => {
    const { findings, probed } = checkGame(registry, { ...config, seed });
    const described = findings.map(({ message, record, draft }) => ({
      message,
      seed: record.seed,
      choices: record.choices.length,
      draft,
    }));
    expect(described).toEqual([]);
    expect(probed.positions).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 2024, numRuns: runs * RUNS });
}

it('has games to check', () => {
  expect(registry.games).not.toEqual([]);
});

describe('the set', () => {
  const sets = new Set(registry.players.flatMap(({ set }) => (set && set !== 'standard' ? [set] : [])));

  it.each([...sets])('%s conforms with all its generals seated', (set) => {
    const generals = registry.players.filter((player) => player.set === set).map(({ id }) => id);
    conforms(
      { game: 'identity', options: { players: 8, generals, maneuvering: true, turnLimit: 24 }, games: 1, openings: 5 },
      1,
    );
  });

  it('of them all conforms as it is offered and dealt', () => {
    conforms({ game: 'identity', options: { players: 5, sets: 'all', turnLimit: 10 }, games: 1, openings: 10 }, 1);
  });
});

describe.each(registry.games)('$id', (game) => {
  const all = setUps(game);
  // A game with many set-ups gets fewer deals of each.
  const effort = all.length > 4 ? { games: 1, openings: 10 } : { games: 2 };

  it.each(all)(
    'conforms with the options %j',
    (options) => conforms({ game: game.id, options, ...effort }, all.length > 4 ? 1 : 2),
    TIMEOUT,
  );

  const own = registry.cards.length ? createMatch(registry, { game: game.id, seed: 0 }).record().deck : undefined;
  if (!own) return;

  it(
    'conforms with so few different cards that separate deals often look alike',
    () => {
      const faces = [
        ...new Map(own.map((name) => parseCardName(name) as DeckCard).map((card) => [card.id, card])).values(),
      ];
      // The commonest cards, so that the game can still be won.
      const copies = (card: DeckCard): number => own.filter((name) => parseCardName(name)?.id === card.id).length;
      const [most, next] = faces.sort((a, b) => copies(b) - copies(a)) as [DeckCard, DeckCard];
      const deck = Array.from({ length: 40 }, (_, index) => (index % 4 ? most : next));
      conforms({ game: game.id, options: all[0], deck, games: 2, openings: 120 }, 1);
    },
    TIMEOUT,
  );
});
