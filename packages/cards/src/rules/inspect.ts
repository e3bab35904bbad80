// What the tools that check a plugin need to know about these rules. It is no part of the public API.
export { Seat } from '@peachgarden/engine/table';
export { definedParts } from './define/mark.js';
export { QUERIES } from './define/queries.js';
export { WINDOWS } from './define/windows.js';
export { Rulebook } from './setup/rulebook.js';
export type { State } from './state.js';
export { Table } from './table.js';
