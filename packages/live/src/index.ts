export * from './seat/index.js';
export { openTable, restoreTable } from './table/open.js';
export type { TableOptions } from './table/options.js';
export { rivalOf } from './table/round.js';
export type { TableConfig, TableSave } from './table/save.js';
export type { Table } from './table/table.js';
