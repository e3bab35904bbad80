import { Forfeit, STARTERS, Series, defineOpponent, verifyRecord } from '@peachgarden/engine';
import type { Opponent, Strategy } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { disorderly, memoryStore } from '../batches/disorderly.fixture.js';
import { balance, compare, playGames, tournament, tournamentMatch } from '../index.js';
import type { RunOptions } from '../index.js';

const bot = (id: string, choose: Strategy['choose']): Opponent =>
  defineOpponent({ id, text: { en: { name: id } }, ignoresEvents: true, create: () => ({ choose }) });

const registry = createRegistry({
  id: 'test',
  version: '1',
  opponents: [
    // As strong as `random`, but with other luck.
    bot('twin', ({ random, actions }) => (random.seed(), random.pick(actions))),
    bot('quitter', () => {
      throw new Forfeit('no heart for it');
    }),
    bot('flaky', ({ random, actions }) => (random.below(30) ? random.pick(actions) : 'nonsense')),
  ],
});

describe.each<[string, (options?: RunOptions) => Promise<unknown>]>([
  [
    'a series',
    (options) => playGames(registry, { game: 'identity', opponents: ['eager'], games: 8, seed: 1 }, options),
  ],
  [
    'a tournament',
    (options) =>
      tournament(registry, { game: 'duel', opponents: ['eager', 'random', 'flaky'], games: 40, seed: 1 }, options),
  ],
  [
    'a comparison',
    (options) => compare(registry, { game: 'tic-tac-toe', opponents: ['flaky', 'random'], elo1: 60, seed: 1 }, options),
  ],
  [
    'a balance job',
    (options) =>
      balance(
        registry,
        {
          game: 'identity',
          options: { players: 3, turnLimit: 6 },
          opponents: ['eager'],
          cards: ['duel'],
          games: 6,
          seed: 1,
        },
        options,
      ),
  ],
  [
    'a trial',
    (options) => {
      const config = { game: 'identity', options: { players: 2 }, opponents: ['eager'], games: 12, seed: 1 };
      return balance(registry, { ...config, generals: ['guan-yu'], fresh: true }, options);
    },
  ],
])('%s', (_, run) => {
  it('gives the same result on any workers, and after an interruption', async () => {
    const expected = JSON.stringify(await run());
    const resume = memoryStore();
    expect(JSON.stringify(await run({ workers: disorderly(registry, 5) }))).toBe(expected);
    await expect(run({ workers: disorderly(registry, 6, 2), resume, code: ['one'] })).rejects.toThrow('died');
    for (const code of [['one'], ['another']]) {
      const kept = memoryStore(resume.text);
      expect(JSON.stringify(await run({ workers: disorderly(registry, 7), resume: kept, code }))).toBe(expected);
    }
  });
});

it.each(STARTERS)('a series under the rule %s has the scoreboard of Series.play', async (starter) => {
  const config = { game: 'duel', opponents: ['eager', 'twin'], seed: 3, starter };
  const { scoreboard } = await playGames(registry, { ...config, games: 300 }, { workers: disorderly(registry, 1) });
  expect(scoreboard).toEqual(await new Series(registry, config).play(300));
});

describe('a tournament', () => {
  it('rates opponents in their order of strength, with a table that agrees with itself', async () => {
    const { standings, games } = await tournament(registry, {
      game: 'tic-tac-toe',
      opponents: ['random', 'minimax', 'twin'],
      games: 99,
      seed: 1,
    });
    const [random, minimax, twin] = standings.map(({ elo }) => elo);
    expect(games).toBe(300);
    expect(minimax?.low).toBeGreaterThan(Math.max(random?.high ?? 0, twin?.high ?? 0));
    expect(standings.reduce((sum, { elo }) => sum + elo.value, 0)).toBeCloseTo(0);
    const [ours, theirs] = [standings[1]?.against[0], standings[0]?.against[1]];
    expect(ours).toMatchObject({ losses: 0, wins: theirs?.losses, draws: 100 - (ours?.wins ?? 0) });
    expect((ours?.score.low ?? 0) + (theirs?.score.high ?? 0)).toBeCloseTo(1);
  });

  it('at five seats gives each opponent every seat of a deal once', () => {
    const config = { game: 'identity', opponents: ['eager', 'random'], seed: 1 };
    const seatings = [0, 2, 4, 6].map((number) => {
      const [one, other] = [number, number + 1].map((game) => tournamentMatch(registry, config, game).record());
      expect(other?.seed).toBe(one?.seed);
      expect(one?.seats.filter(({ opponent }, seat) => opponent !== other?.seats[seat]?.opponent)).toHaveLength(5);
      return one?.seats.map(({ opponent }) => opponent).join();
    });
    expect(new Set(seatings).size).toBeGreaterThan(1);
  });

  it('can play any of its games again by number', async () => {
    const config = { game: 'duel', opponents: ['eager', 'random', 'twin'], games: 10, seed: 2 };
    const { standings, games } = await tournament(registry, config);
    const wins = config.opponents.map(() => 0);
    for (let number = 0; number < games; number++) {
      const match = tournamentMatch(registry, config, number);
      const [seat = -1] = (await match.play())?.winners ?? [];
      const winner = config.opponents.indexOf(match.record().seats[seat]?.opponent ?? '');
      wins[winner] = (wins[winner] ?? 0) + 1;
      expect(verifyRecord(registry, match.record()).verified).toBe(true);
    }
    expect(wins).toEqual(
      standings.map(({ against }) => against.reduce((sum, meeting) => sum + (meeting?.wins ?? 0), 0)),
    );
  });

  it('gives an opponent that forfeits nothing from its other seats, and leaves out deals that were aborted', async () => {
    const quit = await tournament(registry, { game: 'identity', opponents: ['quitter', 'eager'], games: 6, seed: 1 });
    expect(quit.standings[0]?.against[1]).toMatchObject({ wins: 0, losses: 15 });
    expect(quit.mishaps).toMatchObject({
      forfeited: 6,
      forfeits: [{ number: 0, plugin: 'quitter', reason: 'no heart for it' }],
    });
    const flaky = await tournament(registry, { game: 'tic-tac-toe', opponents: ['flaky', 'random'], seed: 1 });
    expect(flaky.mishaps.aborted).toBeGreaterThan(0);
    expect(flaky.deals).toBeLessThan(100);
  });

  it.each([
    [['eager'], 'Name from 2 to 32 opponents, not 1.'],
    [['eager', 'human'], 'there is none for a person'],
    [['eager', 'randm'], 'Did you mean "random"?'],
  ])('refuses %j', async (opponents, message) => {
    await expect(tournament(registry, { game: 'duel', opponents })).rejects.toThrow(message);
  });
});

describe('a comparison', () => {
  it.each([
    ['eager,random', undefined, 'better'],
    ['random,eager', undefined, 'not-better'],
    ['eager,eager', undefined, 'not-better'],
    ['eager,eager', 20, 'undecided'],
    ['twin,random', 50, 'undecided'],
  ])('of %s in at most %s games is %s', async (names, games, verdict) => {
    const result = await compare(registry, { game: 'duel', opponents: names.split(','), games, seed: 1 });
    expect(result.verdict).toBe(verdict);
    expect(result.games).toBeLessThanOrEqual(games ?? 1000);
    expect(result.wins + result.draws + result.losses).toBe(result.games);
  });

  it('of a bot with its equal calls it better no more often than stated, and its interval holds zero', async () => {
    let [better, covered] = [0, 0];
    const opponents = ['twin', 'random'];
    for (let seed = 0; seed < 400; seed++) {
      if ((await compare(registry, { game: 'tic-tac-toe', opponents, elo1: 80, seed })).verdict === 'better') better++;
      const { standings } = await tournament(registry, { game: 'tic-tac-toe', opponents, games: 120, seed });
      if (standings.every(({ elo }) => elo.low <= 0 && elo.high >= 0)) covered++;
    }
    // 5% of 400, and two standard errors of this simulation.
    expect(better).toBeLessThanOrEqual(28);
    expect(covered).toBeGreaterThanOrEqual(372);
  });

  it('refuses bounds in the wrong order', async () => {
    await expect(compare(registry, { game: 'duel', opponents: ['eager', 'random'], elo0: 10 })).rejects.toThrow(
      'must be below',
    );
  });
});
