import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NOBODY, Registry, STARTERS, Series, createMatch, defineGame } from '../index.js';
import type { Position, SeriesProgress, Starter } from '../index.js';
import { raidRegistry, refusal } from '../testing/expect.fixture.js';

/** A game of one pick, which names the winner: `0`, `1` or `tie`. */
function decree(first: number): Position {
  let winners: number[] | undefined;
  return {
    turns: 1,
    quiet: true,
    get toMove() {
      return winners ? NOBODY : first;
    },
    get result() {
      return winners && { winners };
    },
    actions: () => (winners ? [] : ['0', '1', 'tie']),
    apply: (action) => void (winners = action === 'tie' ? [] : [Number(action)]),
    fork: () => decree(first),
    view: () => ({ shape: 'text', seats: [], lines: [] }),
  };
}

function playRounds(starter: Starter, results: readonly string[]): { starters: number[]; series: Series } {
  const game = defineGame({
    id: 'decree',
    text: { en: { name: 'Decree' } },
    prepare: () => ({ seats: ['A', 'B'], start: ({ first }) => decree(first) }),
  });
  const series = new Series(new Registry([{ id: 'test', version: '1', games: [game] }]), { game: 'decree', starter });
  const starters = results.map((result) => {
    const match = series.next();
    const { toMove } = match;
    match.apply(result);
    series.score(match);
    return toMove;
  });
  return { starters, series };
}

const RESULTS = ['0', '0', '1', '1', 'tie', 'tie', '0'];
const registry = raidRegistry();
const config = { game: 'raid', opponents: ['any'] };

describe('a series', () => {
  it.each([
    ['alternate', [0, 1, 0, 1, 0, 1, 0]],
    ['first', [0, 0, 0, 0, 0, 0, 0]],
    ['loser', [0, 1, 1, 0, 0, 1, 0]],
  ] as const)('under the rule %s is started by %j', (starter, starters) => {
    expect(playRounds(starter, RESULTS).starters).toEqual(starters);
  });

  it('counts wins for each side, and ties', () => {
    expect(playRounds('loser', RESULTS).series.scoreboard).toMatchObject({
      games: 7,
      wins: [3, 2],
      draws: 2,
      aborted: 0,
      turns: 7,
    });
  });

  it('deals the same round until it is scored, and scores only one that has ended', () => {
    const series = new Series(registry, config);
    expect(series.next().seed).toBe(series.next().seed);
    expect(() => series.score(series.next())).toThrow('before it ends');
  });

  it('goes on from stored progress as if it had never stopped', async () => {
    const property = fc.asyncProperty(
      fc.maxSafeNat(),
      fc.constantFrom(...STARTERS),
      fc.nat(12),
      async (seed, starter, cut) => {
        const [whole, head] = [0, 1].map(() => new Series(registry, { ...config, seed, starter })) as [Series, Series];
        await head.play(cut);
        const progress = JSON.parse(JSON.stringify(head.progress)) as SeriesProgress;
        expect(await new Series(registry, { ...config, seed, starter, progress }).play(12 - cut)).toEqual(
          await whole.play(12),
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('deals any round again, by its number or by the seed in its record', async () => {
    const series = new Series(registry, { ...config, seed: 9 });
    await series.play(7, (played, number) => {
      const again = series.match(number);
      const alone = createMatch(registry, { ...config, seed: played.seed, first: played.first });
      void [again.play(), alone.play()];
      expect([again.view('all'), alone.view('all')]).toEqual([played.view('all'), played.view('all')]);
    });
    expect(series.scoreboard.games).toBe(7);
  });

  it('refuses an unknown rule, a round that cannot be, and progress from another table', () => {
    const { progress } = playRounds('first', ['0']).series;
    expect(refusal(() => new Series(registry, { ...config, starter: 'looser' as Starter })).message).toContain(
      'Did you mean "loser"?',
    );
    expect(refusal(() => new Series(registry, config).match(-1)).detail.key).toBe('error.option.integer');
    expect(refusal(() => new Series(registry, { ...config, progress })).detail.key).toBe('error.progress');
  });
});
