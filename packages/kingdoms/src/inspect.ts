// What the scenario kit, and the tools that check a plugin, need to know about these rules. It is no part of the public API.
export { definedParts } from './define/mark.js';
export { QUERIES } from './define/queries.js';
export { WINDOWS } from './define/windows.js';
export { Rulebook } from './abilities/rulebook.js';
export { Table } from './define/table.js';
export { PHASES } from './define/happenings.js';
export { setMark } from './rules/marks.js';
export { gainSkill } from './rules/skills.js';
export { isPackHook } from './abilities/hook.js';
export { Seat, writable } from './table/seat.js';
export type { TablePosition } from './position/table-position.js';
export type { State } from './table/state.js';
export type { Zone } from './table/zone.js';
export { openGame } from './rules/opening.js';
export type * from './define/requests.js';
