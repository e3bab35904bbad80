// A seat's half. It imports no engine code, so a page whose table is in a worker or on a server stays light.
export { COMMANDS, PACES, SPEEDS } from './protocol.js';
export type { Ask, Clock, Commands, LogPlace, Pace, Score, Update } from './protocol.js';
export { createSeat } from './seat.js';
export type { Link, Seat } from './seat.js';
export { shortcutFor, takeShortcuts } from './shortcuts.js';
export type { Shortcuts } from './shortcuts.js';
