import { Random } from '@peachgarden/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { eloOf, scoreOf, scoresIn } from './elo.js';
import { boundedMean, estimate, noMoments, observe, plainMean, rescale, winRate } from './estimate.js';
import type { Estimate } from './estimate.js';
import { zScore } from './normal.js';
import { addLeads, noLeads, ratingsFrom } from './ratings.js';
import { logLikelihoodRatio, stoppingBounds, verdictOn } from './sprt.js';
import type { Verdict } from './sprt.js';

const share = (runs: number, holds: () => boolean): number =>
  Array.from({ length: runs }, holds).filter(Boolean).length / runs;
const covers = ({ low, high }: Estimate, truth: number): boolean => low <= truth && truth <= high;

/** The wins, 0 to 2, of a side in two games on one deal. Half the deals decide both games the same way. */
function pairOfGames(random: Random, score: number): number {
  const won = (): number => Number(random.fraction() < score);
  return random.below(2) ? 2 * won() : won() + won();
}

describe('known answers', () => {
  it('136 wins, 96 losses and 111 draws are Elo 40.70 ± 30.43', () => {
    const { value, low, high } = rescale(estimate(plainMean(scoresIn([96, 111, 136]))), eloOf);
    expect([value.toFixed(2), ((high - low) / 2).toFixed(2)]).toEqual(['40.70', '30.43']);
  });

  it('21,404 wins, 21,184 losses and 40,708 draws give a ratio of -1.57 for Elo 0.5 against 2.5', () => {
    expect(logLikelihoodRatio([21_184, 40_708, 21_404], { elo0: 0.5, elo1: 2.5 }).toFixed(2)).toBe('-1.57');
  });

  it('error rates of 5% stop the test at ±2.94', () => {
    expect(stoppingBounds({ elo0: 0, elo1: 10, alpha: 0.05, beta: 0.05 }).map((bound) => bound.toFixed(2))).toEqual([
      '-2.94',
      '2.94',
    ]);
  });

  it('normal quantiles match the tables', () => {
    expect([1, 5, 50, 5000].map((count) => zScore(count).toFixed(4))).toEqual(['1.9600', '2.5758', '3.2905', '4.4172']);
  });
});

describe('an interval', () => {
  it('holds its figure, keeps its bounds and is never a single point', () => {
    const property = fc.property(fc.array(fc.integer({ min: -1, max: 1 })), (values) => {
      const moments = values.reduce((sums, value) => observe(sums, value), noMoments());
      const { value, low, high } = estimate(boundedMean(moments, -1, 1, 0.5), [-1, 1]);
      expect(-1 <= low && low <= value && value <= high && high <= 1 && low < high).toBe(true);
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    [30, 0.5],
    [100, 0.1],
    [400, 0.62],
  ])('for %i games at a win rate of %f covers about 95%%', (games, rate) => {
    const random = new Random(games);
    const covered = share(2000, () =>
      covers(winRate(share(games, () => random.fraction() < rate) * games, games), rate),
    );
    expect(covered).toBeGreaterThan(0.935);
    expect(covered).toBeLessThan(0.98);
  });

  it('covers about 95% by taking a deal as one sample, where counting each game would not', () => {
    const random = new Random(2);
    const trials = Array.from({ length: 2000 }, () => {
      const [deals, games] = [noMoments(), noMoments()];
      for (let deal = 0; deal < 100; deal++) {
        const wins = pairOfGames(random, 0.6);
        observe(deals, wins / 2);
        observe(observe(games, 1, wins), 0, 2 - wins);
      }
      return [deals, games].map((moments) => covers(estimate(boundedMean(moments, 0, 1, 0.5)), 0.6));
    });
    const [byDeal, byGame] = [0, 1].map((way) => trials.filter((trial) => trial[way]).length / trials.length);
    expect(byDeal).toBeGreaterThan(0.935);
    expect(byDeal).toBeLessThan(0.965);
    expect(byGame).toBeLessThan(0.91);
  });
});

describe('ratings', () => {
  const truth = [150, 30, -60, -120];

  function rate(random: Random, deals: number): Estimate[] {
    const sums = noLeads(truth.length);
    for (let deal = 0; deal < deals; deal++) {
      const totals = truth.map(() => 0);
      for (const [one, mine] of truth.entries()) {
        for (const [other, theirs] of truth.slice(0, one).entries()) {
          const lead = 2 * pairOfGames(random, scoreOf(mine - theirs)) - 2;
          totals[one] = (totals[one] ?? 0) + lead;
          totals[other] = (totals[other] ?? 0) - lead;
        }
      }
      addLeads(sums, totals);
    }
    return ratingsFrom(sums, 2);
  }

  it('cover the true ones about 95% of the time', () => {
    const random = new Random(3);
    const covered = Array.from({ length: 500 }, () =>
      rate(random, 100).map((rating, index) => covers(rating, truth[index] ?? 0)),
    ).flat();
    expect(covered.filter(Boolean).length / covered.length).toBeGreaterThan(0.935);
    expect(covered.filter(Boolean).length / covered.length).toBeLessThan(0.97);
  });

  it('of two opponents are half the Elo difference each way', () => {
    const sums = noLeads(2);
    for (let deal = 0; deal < 10_000; deal++) addLeads(sums, deal % 4 ? [2, -2] : [-2, 2]);
    const [first, second] = ratingsFrom(sums, 2).map(({ value }) => value);
    expect(first).toBeCloseTo(eloOf(0.75) / 2, 1);
    expect(second).toBeCloseTo(-eloOf(0.75) / 2, 1);
  });

  it('stay finite and in order when nobody ever loses to a weaker opponent, and with no games at all', () => {
    const sums = noLeads(3);
    expect(ratingsFrom(sums, 2).map(({ value, high }) => [value, high > 100])).toEqual([
      [0, true],
      [0, true],
      [0, true],
    ]);
    for (let deal = 0; deal < 100_000; deal++) addLeads(sums, [4, 0, -4]);
    const ratings = ratingsFrom(sums, 2);
    expect(ratings.flatMap(({ low, high }) => [low, high]).every(Number.isFinite)).toBe(true);
    expect(ratings.map(({ value }) => Math.sign(Math.round(value)) + 0)).toEqual([1, 0, -1]);
  });
});

describe('a sequential test', () => {
  const hypotheses = { elo0: 0, elo1: 80, alpha: 0.05, beta: 0.05 };

  function decide(next: () => number): Verdict {
    const pairs = [0, 0, 0];
    for (let verdict: Verdict = 'undecided'; ; verdict = verdictOn(pairs, hypotheses)) {
      if (verdict !== 'undecided') return verdict;
      const wins = next();
      pairs[wins] = (pairs[wins] ?? 0) + 1;
    }
  }

  it.each([
    [0, 'better'],
    [80, 'not-better'],
  ])('at a true gain of %i Elo says "%s" about as often as stated', (gain, wrong) => {
    const random = new Random(gain);
    const rate = share(1000, () => decide(() => pairOfGames(random, scoreOf(gain))) === wrong);
    expect(rate).toBeGreaterThan(0.02);
    // 5% and two standard errors of this simulation.
    expect(rate).toBeLessThan(0.064);
  });

  it('ends when every pair is the same', () => {
    expect([0, 1, 2].map((wins) => decide(() => wins))).toEqual(['not-better', 'not-better', 'better']);
  });
});
