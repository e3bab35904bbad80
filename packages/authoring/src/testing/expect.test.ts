import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expect as claim, test } from './index.js';
import type { Matchers } from './index.js';
import { collectTests } from './test.js';

const fail = (): never => {
  throw new Error('no such seat');
};

describe('a plugin’s expect', () => {
  it.each<[keyof Matchers<unknown>, unknown, unknown, unknown]>([
    ['toBe', 3, 3, '3'],
    ['toEqual', { hand: ['kill'] }, { hand: ['kill'] }, { hand: ['kill', 'flash'] }],
    ['toEqual', new Set([1]), new Set([1]), new Set([2])],
    ['toEqual', [], [], {}],
    ['toContain', ['kill♠7'], 'kill♠7', 'kill'],
    ['toContain', 'A uses Kill', 'Kill', 'Flash'],
    ['toHaveLength', [1, 2], 2, 1],
    ['toBeGreaterThan', 2, 1, 2],
    ['toBeLessThan', 2, 3, 2],
    ['toThrow', fail, /seat/, 'card'],
  ])('%s holds, fails and is turned round by not', (name, value, right, wrong) => {
    claim(value)[name](right as never);
    claim(value).not[name](wrong as never);
    expect(() => claim(value)[name](wrong as never)).toThrow(/^Expected .* to /);
    expect(() => claim(value).not[name](right as never)).toThrow(/^Expected .* not to /);
  });

  it('refuses a value of the wrong sort, even after not', () => {
    expect(() => claim(undefined).not.toContain('kill')).toThrow('Expected a list or text, but got undefined.');
  });

  it('agrees with Node on which data is equal', () => {
    const data = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.stringify(value));
    const property = fc.property(data, data, fc.boolean(), (one, other, same) => {
      const [a, b] = [JSON.parse(one) as unknown, JSON.parse(same ? one : other) as unknown];
      (isDeepStrictEqual(a, b) ? claim(a) : claim(a).not).toEqual(b);
    });
    fc.assert(property, { seed: 1 });
  });
});

it('a plugin’s test waits while tests are collected, and otherwise runs at once', async () => {
  const tests = await collectTests(() => Promise.resolve(test('later', fail)));
  expect(tests.map(({ title }) => title)).toEqual(['later']);
  expect(() => test('now', fail)).toThrow('no such seat');
});
