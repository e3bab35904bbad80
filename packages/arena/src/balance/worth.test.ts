import { Random } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { noMoments, observe } from '../statistics/estimate.js';
import { noPairs, observePair } from '../statistics/paired.js';
import { rangeOf } from './range.js';
import { cardWorths, nearlyFlagged } from './worth.js';
import type { CardWorth } from './worth.js';

/**
 * Measures simulated cards of known worth, the first on trial. As in real games, cards share each deal's plain game.
 * With more `stages`, it plays on as a job of the default size does.
 */
function simulate(random: Random, worths: readonly number[], deals: number, every: number, stages = 1): CardWorth[] {
  const cards = worths.map((_, index) => ({ id: String(index), onTrial: index === 0, every: index ? every : 1 }));
  const sums = worths.map(() => ({ wins: noPairs(), turns: noMoments(), used: 0 }));
  for (let stage = 1; ; stage++) {
    for (let deal = 0; deal < deals; deal++) {
      const luck = random.fraction();
      // Some games go as the deal dictates, and the rest go their own way.
      const won = (worth: number): number =>
        Number((random.fraction() < 0.55 ? luck : random.fraction()) < 0.5 + worth);
      const dealt = { won: won(0), winners: 1, seats: 2 };
      sums.forEach(({ wins, turns }, index) => {
        if (index && (deal + index) % every) return;
        observePair(wins, dealt, won(worths[index] ?? 0));
        observe(turns, 0);
      });
    }
    const result = cardWorths({ cards, seats: 2 }, sums);
    if (stage === stages || !nearlyFlagged(result)) return result.cards.sort((a, b) => Number(a.id) - Number(b.id));
  }
}

function share(runs: number, seed: number, holds: (random: Random) => boolean | undefined): number {
  const random = new Random(seed);
  return Array.from({ length: runs }, () => holds(random)).filter(Boolean).length / runs;
}

/** Thirty cards worth from 0 to 12 points. */
const DECK = Array.from({ length: 30 }, (_, index) => (0.12 * index) / 29);

describe('the worth of simulated cards', () => {
  it.each([30, 300])('lies in its interval about 19 times in 20, at %i deals', (deals) => {
    const covered = share(2000, deals, (random) => {
      const { low = 1, high = 0 } = simulate(random, [0.1], deals, 1)[0]?.change ?? {};
      return low <= 0.1 && high >= 0.1;
    });
    expect(covered).toBeGreaterThan(0.935);
    expect(covered).toBeLessThan(0.97);
  });

  it('is seldom called real for any of thirty that do nothing, though a plain interval would often miss zero', () => {
    const useless = DECK.map(() => 0);
    const some = (wrong: (card: CardWorth) => boolean): number =>
      share(600, 1, (random) => simulate(random, useless, 150, 1).some(wrong));
    expect(some(({ effect }) => effect !== 'unclear')).toBeLessThanOrEqual(0.05);
    expect(some(({ change }) => change.low > 0 || change.high < 0)).toBeGreaterThan(0.3);
  });

  it.each([
    ['a full deck', DECK, 180, 6],
    ['a full deck', DECK, 1800, 6],
    ['a deck with one outstanding card', [...DECK, 0.2], 180, 6],
    ['a deck with one outstanding card', [...DECK, 0.2], 900, 6],
    ['a deck with one outstanding card', [...DECK, 0.2], 2400, 6],
    ['three cards', [0.02, 0.05, 0.1], 400, 1],
  ])('seldom flags a copy of the best card of %s (case %#)', (_, deck, deals, every) => {
    const flagged = share(200, 2, (random) => simulate(random, [Math.max(...deck), ...deck], deals, every)[0]?.flagged);
    expect(flagged).toBeLessThanOrEqual(0.05);
  });

  it.each([
    [0.38, 'above'],
    [-0.3, 'below'],
  ])('mostly flags a card worth %f, even in a short run', (worth, placing) => {
    expect(
      share(300, 3, (random) => simulate(random, [worth, ...DECK], 180, 6)[0]?.placing === placing),
    ).toBeGreaterThan(0.75);
  });

  it('flags a strong card more often when it plays on, and a copy of the best card still seldom', () => {
    const flagged = (worths: number[], stages: number): number =>
      share(400, 5, (random) => simulate(random, worths, 200, 6, stages)[0]?.flagged);
    expect(flagged([0.3, ...DECK], 3)).toBeGreaterThan(0.85);
    expect(flagged([0.3, ...DECK], 1)).toBeLessThan(0.8);
    expect(flagged([0.12, ...DECK], 3)).toBeLessThanOrEqual(0.01);
    expect(flagged([0.2, ...DECK, 0.2], 3)).toBeLessThanOrEqual(0.1);
  });

  it('seldom clears a card that is far ahead, however wide luck has made the range', () => {
    const cleared = share(600, 6, (random) => simulate(random, [0.27, ...DECK], 250, 6)[0]?.placing === 'within');
    expect(cleared).toBeLessThanOrEqual(0.05);
  });

  it('is not hidden by a group of cards whose shared plain games happened to be lost', () => {
    // A real run: 34 deals a card, in six groups. The first group's figures owe some 20 points to their plain games.
    const groups = [
      [26, 18, 24, 21, 32, 26],
      [-6, 3, -12, -16, -9],
      [13, 9, 6, 3, 9, -3],
      [13, 22, 9, 3, 3],
      [3, 6, -6, -6, -9],
      [6, 0, 0, 18, 3],
    ];
    const range = rangeOf(
      groups.map((group) => group.map((points) => ({ value: points / 100, centre: points / 100, error: 0.1 }))),
      0.5,
    );
    expect(range?.wide.high).toBeGreaterThan(0.1);
    expect(range?.wide.high).toBeLessThan(0.2);
  });

  it('says nothing on too few deals, and calls an ordinary card ordinary on enough', () => {
    expect(simulate(new Random(4), [0.5, 0, 0], 10, 1)[0]).toMatchObject({
      placing: 'unclear',
      effect: 'unclear',
      flagged: false,
    });
    expect(simulate(new Random(4), [0.06, ...DECK], 3000, 6)[0]).toMatchObject({
      placing: 'within',
      effect: 'helps',
      flagged: false,
    });
  });
});
