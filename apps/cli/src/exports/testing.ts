export { expect, test } from '@peachgarden/authoring/testing';
export { scenario } from '@peachgarden/cards/testing';
export type { Scenario, ScenarioSetup } from '@peachgarden/cards/testing';
export { checkGame } from '@peachgarden/engine/testing';
