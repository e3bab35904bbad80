// All that passes between a server's room and its members, besides the table's own updates and commands.
import type { Localized, Param, Starter } from '@peachgarden/engine';
import type { Clock, LogPlace, Pace, Update } from '../seat/protocol.js';
import type { Changes } from './changes.js';

/** A client of another version is told so, and is not let in. */
export const ROOM_PROTOCOL = 1;

/** Sent by id, so that each member reads them in their own language. The text is under `room.phrase.ID`. */
export const PHRASES = ['hello', 'ready', 'hurry', 'thanks', 'sorry', 'help', 'loyal', 'well-played', 'again'] as const;

/** A quick phrase. */
export type Phrase = (typeof PHRASES)[number];

/** What is played in a room. It can name no seed, file, command or URL. */
export interface RoomSetup {
  readonly game: string;
  /** One per seat, or one for every seat: `human`, or a bot's id with no settings. By default all are `human`. */
  readonly opponents?: readonly string[];
  readonly options?: Readonly<Record<string, string | number | boolean | readonly string[]>>;
  readonly starter?: Starter;
  /** 30 seconds to play and 10 to respond, by default. `none` is for a game over days. */
  readonly clock?: Clock | 'none';
  readonly pace?: Exclude<Pace, 'instant'>;
}

/** Someone who has come to a room. */
export interface Member {
  readonly id: number;
  readonly name: string;
  /** Absent for an onlooker. */
  readonly seat?: number;
  readonly connected: boolean;
}

/** A line of chat: a member's own `text`, or a quick phrase or the server's notice to translate. */
export interface ChatLine {
  readonly id: number;
  /** Absent from a notice. */
  readonly name?: string;
  readonly text: Param;
}

/** A room, as one member sees it. */
export interface RoomState {
  /** The last part of the room's link. */
  readonly key: string;
  /** A short way to name the room, which expires. */
  readonly code?: string;
  /** With every seat filled in. An empty `human` seat goes to a bot when a round starts. */
  readonly setup: Required<RoomSetup>;
  /** What each seat is called. */
  readonly seats: readonly Param[];
  readonly members: readonly Member[];
  readonly host: number;
  readonly you: number;
  /** It was made with no lobby, so anyone seated may deal the next round, and not only the host. */
  readonly automatic: boolean;
  /** In the lobby the set-up can change. Seats can change there, and when a round is over. */
  readonly stage: 'lobby' | 'playing' | 'over';
  readonly chat: readonly ChatLine[];
  /** Why play has stopped for now. */
  readonly trouble?: Param;
  /** Changes when the server is upgraded or its plugins change, so that a page knows to reload. */
  readonly edition: string;
}

/** What members do in a room, besides play. */
export interface RoomCommands {
  say(text: string): void;
  sayPhrase(phrase: Phrase): void;
  rename(name: string): void;
  /** Gives up the place for good. Mid-round, a bot keeps the seat, and the token still leads back to it. */
  leave(): void;
  /** A new short code, if the last has expired. */
  renewCode(): void;
  /** The host, in the lobby: changes what is played. */
  configure(setup: RoomSetup): void;
  /** The host, except mid-round: puts a member in a seat, in exchange for whoever has it, or among the onlookers. */
  move(member: number, seat?: number): void;
  /** The host: puts a member out, and voids their token. */
  remove(member: number): void;
  /** The host, in the lobby: deals. */
  start(): void;
  /** The host, when a round is over: ends the series and goes back to the lobby. */
  endSeries(): void;
}

// prettier-ignore
export const ROOM_COMMANDS = [
  'say', 'sayPhrase', 'rename', 'leave', 'renewCode', 'configure', 'move', 'remove', 'start', 'endSeries',
] as const satisfies readonly (keyof RoomCommands)[];

/** An `InputError` on its way to a client, which may not have its text. */
export interface Problem {
  readonly key: string;
  readonly text: Localized;
}

/** The body of `POST api/join`. */
export interface Knock {
  readonly protocol: number;
  /** A room's key, or its short code. */
  readonly room: string;
  readonly token: string;
  /** The client has just made the token up, so that a knock which is repeated takes only one seat. */
  readonly fresh: boolean;
  readonly name?: string;
  readonly watch?: boolean;
  readonly has?: LogPlace & Pick<Update, 'viewer'>;
}

/** A command. `id` is unique for its member, so that one which is sent twice is carried out once. */
export interface Request {
  readonly id: string;
  readonly command: string;
  readonly args: readonly unknown[];
}

/** What a room sends. `n` counts a connection's messages from 1, so that a client notices one that is lost. */
export type Post = { readonly n: number } & (
  | { readonly room: RoomState }
  | { readonly update: Changes }
  | { readonly id: string; readonly result?: unknown; readonly problem?: Problem }
  | { readonly ended: Problem }
);

/** Close codes. After any but `left`, a client tries to come back. */
export const CLOSE = { left: 4000, restart: 4101, refused: 4102 } as const;
