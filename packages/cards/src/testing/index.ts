export { scenario } from './scenario.js';
export type { Scenario } from './scenario.js';
export type { Cards, Letter, ScenarioSetup, SeatSetup } from './setup.js';
export type { ScenarioSeat } from './seat.js';
export type { ScenarioTable } from './table.js';
export type { Named } from './names.js';
