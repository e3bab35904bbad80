export { openTable, restoreTable } from '@peachgarden/live';
export type { Ask, Seat, Table, TableSave, Update } from '@peachgarden/live';
