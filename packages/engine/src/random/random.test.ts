import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { refusal } from '../testing/expect.fixture.js';
import { Random, matchSeed, newSeed, parseSeed, seatRandom } from './random.js';

const words = (random: Random, count: number): number[] => Array.from({ length: count }, () => random.below(2 ** 32));

/** Pearson's statistic over its degrees of freedom: near 1 for equally likely outcomes. */
function unevenness(outcomes: readonly unknown[], kinds: number): number {
  const counts = new Map<unknown, number>();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const expected = outcomes.length / kinds;
  expect(counts.size).toBe(kinds);
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0) / (kinds - 1);
}

// Every stored record depends on these values. If one changes, the change is wrong.
describe('the output is pinned', () => {
  it('for numbers', () => {
    expect([0, 1, 2 ** 32, Number.MAX_SAFE_INTEGER].map((seed) => words(new Random(seed), 3))).toMatchInlineSnapshot(`
      [
        [
          3237964018,
          4269139566,
          4151354884,
        ],
        [
          1077853288,
          4056048447,
          1857571418,
        ],
        [
          2255502756,
          343928259,
          3779493611,
        ],
        [
          3025418923,
          44049401,
          1857882498,
        ],
      ]
    `);
  });

  it('for shuffles, picks, fractions and seeds', () => {
    const random = new Random(7);
    expect([random.shuffle([...'abcdefghij']).join(''), random.pick([...'xyz']), random.fraction(), random.seed()])
      .toMatchInlineSnapshot(`
      [
        "hbdcfigjea",
        "x",
        0.7685065204277635,
        5219947309397203,
      ]
    `);
  });

  it('for the seeds of a series and the streams of its seats', () => {
    expect([matchSeed(7, 0), matchSeed(7, 1), matchSeed(2 ** 40, 1_000_000), ...words(seatRandom(7, 1), 2)])
      .toMatchInlineSnapshot(`
      [
        7,
        5370352736508473,
        3569512487414387,
        1038636957,
        2418712900,
      ]
    `);
  });
});

describe('Random', () => {
  it('stays within its bounds', () => {
    const property = fc.property(fc.maxSafeNat(), fc.integer({ min: 1, max: 2 ** 31 - 1 }), (seed, bound) => {
      const random = new Random(seed);
      const [whole, fraction] = [random.below(bound), random.fraction()];
      expect(Number.isInteger(whole) && whole >= 0 && whole < bound && fraction >= 0 && fraction < 1).toBe(true);
      expect(parseSeed(random.seed())).toBeGreaterThanOrEqual(0);
    });
    fc.assert(property, { seed: 1 });
  });

  it('has clones that go on alike and apart', () => {
    const property = fc.property(fc.maxSafeNat(), fc.nat(20), (seed, skipped) => {
      const random = new Random(seed);
      words(random, skipped);
      const copy = random.clone();
      expect(words(copy, 8)).toEqual(words(random, 8));
    });
    fc.assert(property, { seed: 2 });
  });

  it('shuffles into every order equally often, even as the first use of consecutive seeds', () => {
    const orders = Array.from({ length: 24_000 }, (_, seed) => new Random(seed).shuffle([...'abcde']).join(''));
    expect(unevenness(orders, 120)).toBeLessThan(1.4);
  });

  it('keeps the deal and the seats on unrelated streams', () => {
    const draws = Array.from({ length: 25_000 }, (_, number) => {
      const seed = matchSeed(3, number);
      return [new Random(seed), seatRandom(seed, 0), seatRandom(seed, 1)].map((random) => random.below(5)).join();
    });
    expect(unevenness(draws, 125)).toBeLessThan(1.4);
  });
});

describe('seeds', () => {
  it('differ from match to match, also between neighbouring series and past 2^32 matches', () => {
    const numbers = Array.from({ length: 5000 }, (_, number) => [number, 2 ** 32 + number]).flat();
    const seeds = [0, 1, 2].flatMap((seed) => numbers.map((number) => matchSeed(seed, number)));
    expect(new Set(seeds).size).toBe(seeds.length);
  });

  it('are fresh and valid when picked', () => {
    expect(new Set(Array.from({ length: 5 }, () => parseSeed(newSeed()))).size).toBe(5);
  });

  it('are read from digits', () => {
    expect([parseSeed(' 42 '), parseSeed('9007199254740991')]).toEqual([42, Number.MAX_SAFE_INTEGER]);
  });

  it.each(['', '-1', '1.5', '1e3', '0x10', 'seven', '9007199254740992', -1, 0.5, NaN])('refuse %j', (value) => {
    expect(refusal(() => parseSeed(value)).detail.key).toBe('error.seed');
  });
});
