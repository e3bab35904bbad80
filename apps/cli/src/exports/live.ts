export { openTable, restoreTable } from '@peachgarden/live';
export type { Ask, Seat, Table, TableSave, Update } from '@peachgarden/live';
export { createRoom, joinRoom } from '@peachgarden/live/room';
export type { RoomSeat, RoomSetup, RoomState } from '@peachgarden/live/room';
