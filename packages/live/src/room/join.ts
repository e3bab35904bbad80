import { newLongSeed } from '@peachgarden/engine';
import type { InputError } from '@peachgarden/engine';
import type { Seat } from '../seat/seat.js';
import { createSeat } from '../seat/seat.js';
import { callServer } from './api.js';
import { inviteLink, parseInvite, serverOf } from './invite.js';
import type { Line } from './line.js';
import { ROOM_COMMANDS, ROOM_PROTOCOL } from './protocol.js';
import type { RoomCommands, RoomSetup, RoomState } from './protocol.js';

type RoomRequests = {
  readonly [Name in keyof RoomCommands]: (...args: Parameters<RoomCommands[Name]>) => Promise<void>;
};

/** A seat in a server's room. It gets updates once a round has been dealt, and reconnects by itself. */
export interface RoomSeat extends Seat, RoomRequests {
  /** The link to share. */
  readonly invite: string;
  /** Leads back to this place from anywhere, so keep it secret. */
  readonly token: string;
  /** The invite with the token in it, for this member's other devices. */
  readonly privateLink: string;
  /** The lobby, the members and the chat. */
  readonly room: RoomState;
  /** False while it is trying to come back, and for good once it has `ended`. */
  readonly connected: boolean;
  /** Why it will not come back, such as having been removed. */
  readonly ended: InputError | undefined;
  /** Calls the listener at once, and whenever `room`, `connected` or `ended` changes. Returns the way to stop. */
  listenToRoom(listener: (room: RoomState) => void): () => void;
}

/** Who is joining. */
export interface JoinOptions {
  readonly name?: string;
  /** Comes back to the place that this token was given for. */
  readonly token?: string;
  /** Looks on, even if a seat is free. */
  readonly watch?: boolean;
}

/**
 * Makes a room on a server. It starts by itself when its `human` seats are taken, unless it has a `lobby`, where it
 * waits for its host: the first to join.
 */
export async function createRoom(
  server: string | URL,
  { lobby, ...setup }: RoomSetup & { readonly lobby?: boolean },
): Promise<{ readonly invite: string; readonly code: string }> {
  const address = serverOf(String(server));
  const body = { protocol: ROOM_PROTOCOL, setup, lobby };
  const { key, code } = await callServer<{ key: string; code: string }>(address, 'rooms', body);
  return { invite: inviteLink({ server: address, room: key }), code };
}

/** Takes the first free seat in a room, or looks on if there is none. Rejects with `InputError` if it cannot. */
export async function joinRoom(invite: string, { name, watch, ...given }: JoinOptions = {}): Promise<RoomSeat> {
  const { server, room: named, token: linked } = parseInvite(invite);
  const known = given.token ?? linked;
  const token = known ?? newLongSeed();
  const { Line } = await import('./line.js');
  const listeners = new Set<(room: RoomState) => void>();
  const state = {
    room: undefined as unknown as RoomState,
    connected: false,
    ended: undefined as InputError | undefined,
  };
  const change = (changes: Partial<typeof state>): void => {
    Object.assign(state, changes);
    for (const listener of [...listeners]) listener(state.room);
  };
  let line!: Line;
  const seat = createSeat((update) => {
    line = new Line(
      server,
      { room: named, token, fresh: !known, name, watch },
      { update, room: (room) => change({ room }), connected: (connected, ended) => change({ connected, ended }) },
    );
    return line;
  });
  await line.open();

  const requests = ROOM_COMMANDS.map((command) => [command, (...args: unknown[]) => line.request(command, args)]);
  return {
    ...seat,
    ...(Object.fromEntries(requests) as RoomRequests),
    token,
    invite: inviteLink({ server, room: state.room.key }),
    privateLink: inviteLink({ server, room: state.room.key, token }),
    get seat() {
      return state.room.members.find(({ id }) => id === state.room.you)?.seat;
    },
    get present() {
      return state.room.stage === 'lobby' ? undefined : seat.present;
    },
    get room() {
      return state.room;
    },
    get connected() {
      return state.connected;
    },
    get ended() {
      return state.ended;
    },
    async leave() {
      await line.request('leave', []);
      seat.close();
    },
    listenToRoom(listener) {
      listeners.add(listener);
      listener(state.room);
      return () => void listeners.delete(listener);
    },
  };
}
