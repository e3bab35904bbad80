import { Random } from '@peachgarden/engine';
import { expect, it } from 'vitest';
import { estimate, plainMean } from './estimate.js';
import { carryOver, noPairs, observePair, pairedMean } from './paired.js';
import type { Pairs } from './paired.js';

/** Seat 0 wins more often than the rest, some games are drawn, and the change adds 10 points to whoever gets it. */
function sample(random: Random, seats: number, deals: number, alike: number): Pairs {
  const pairs = noPairs();
  const chance = (seat: number): number => (seat ? 0.4 / (seats - 1) : 0.5);
  for (let deal = 0; deal < deals; deal++) {
    const [seat, roll] = [deal % seats, random.fraction()];
    const won = Number(roll < chance(seat));
    const changed = (random.fraction() < alike ? roll : random.fraction()) < chance(seat) + 0.1;
    observePair(pairs, { won, winners: Number(roll < 0.9), seats }, Number(changed));
  }
  return pairs;
}

it.each([
  [2, 0.2],
  [2, 0.9],
  [5, 0.2],
])('is unbiased, and covers the truth, at %i unequal seats when %f of the games go alike', (seats, alike) => {
  const random = new Random(1);
  const found = Array.from({ length: 2000 }, () => estimate(pairedMean(sample(random, seats, 100, alike), seats)));
  expect(Math.abs(found.reduce((sum, { value }) => sum + value, 0) / found.length - 0.1)).toBeLessThan(0.004);
  const covered = found.filter(({ low, high }) => low <= 0.1 && high >= 0.1).length / found.length;
  expect(covered).toBeGreaterThan(0.935);
  expect(covered).toBeLessThan(0.98);
});

it('has a smaller error than the plain difference when the two games go their own ways', () => {
  const pairs = sample(new Random(2), 2, 20_000, 0.2);
  expect(carryOver(pairs, 2)).toBeLessThan(0.3);
  expect(pairedMean(pairs, 2).error).toBeLessThan(0.85 * plainMean(pairs.difference).error);
});

it('finds exactly nothing in a change that changes no game', () => {
  const pairs = noPairs();
  for (let deal = 0; deal < 50; deal++) observePair(pairs, { won: +(deal < 40), winners: 1, seats: 2 }, +(deal < 40));
  expect(pairedMean(pairs, 2).value).toBe(0);
});
