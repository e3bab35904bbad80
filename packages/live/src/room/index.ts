// A far room's client. Its socket code loads only when a room is joined.
export { applyChanges, changeWriter } from './changes.js';
export { callServer } from './api.js';
export { inviteLink, parseInvite, serverOf } from './invite.js';
export type { Invite } from './invite.js';
export { createRoom, joinRoom } from './join.js';
export type { JoinOptions, RoomSeat } from './join.js';
export { roomError, roomMessages } from './messages.js';
export { errorOf, problemOf } from './problem.js';
export * from './protocol.js';
