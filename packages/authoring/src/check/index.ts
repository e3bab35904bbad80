export { collectTests } from '../testing/test.js';
export { Checker } from './checker.js';
export type { CheckHost, Summary } from './checker.js';
export { thrownFinding } from './finding.js';
export type { Finding, FindingKind } from './finding.js';
export { Traps } from './traps.js';
export type { Sprung } from './traps.js';
