export { checkGame } from './conformance/check-game.js';
export type { CheckConfig, Conformance } from './conformance/check-game.js';
export type { Finding, FindingKind } from './conformance/finding.js';
export { conformanceMessages } from './conformance/messages.js';
