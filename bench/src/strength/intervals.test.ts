import { expect, it } from 'vitest';
import { meanByDeal, percent, share } from './intervals.js';

it('gives Wilson’s interval for a share', () => {
  expect(percent(share(81, 263))).toBe('30.8% (25.5 to 36.6)');
  expect(percent(share(0, 20))).toMatch(/0\.0 to 16\.1/);
});

it('gains no confidence from games that repeat their deal', () => {
  const once = [1, 0, 0, 1, 1, 0, 1, 1].map((won) => [won]);
  expect(meanByDeal(once.map((games) => [...games, ...games]))).toEqual(meanByDeal(once));
  expect(meanByDeal(once).high).toBeCloseTo(0.625 + 1.96 * Math.sqrt((0.625 * 0.375) / 7));
});
