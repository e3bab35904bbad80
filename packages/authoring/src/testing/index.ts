export { expect } from './expect.js';
export type { Expectation, Matchers } from './expect.js';
export { test } from './test.js';
