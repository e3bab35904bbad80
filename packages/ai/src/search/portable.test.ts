import fc from 'fast-check';
import { expect, it } from 'vitest';
import { exp, log } from './portable.js';

it('agrees with Math.exp and Math.log', () => {
  const within = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(within(-600, 600), (x) => Math.abs(exp(x) / Math.exp(x) - 1) < 1e-11),
    { seed: 1 },
  );
  fc.assert(
    fc.property(within(1e-200, 1e200), (x) => Math.abs(log(x) - Math.log(x)) < 1e-11),
    { seed: 1 },
  );
  expect([exp(0), exp(-Infinity), log(1), log(0), log(Infinity)]).toEqual([1, 0, 0, -Infinity, Infinity]);
});
