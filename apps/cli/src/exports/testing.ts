export { checkGame } from '@peachgarden/engine/testing';
export type { CheckConfig, Conformance, Finding, FindingKind } from '@peachgarden/engine/testing';
export * from '@peachgarden/cards/testing';
export * from '@peachgarden/authoring/testing';
