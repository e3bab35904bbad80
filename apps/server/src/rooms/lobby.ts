// Who is in a room and where they sit, as plain data with no socket or table in it.
import { createHash } from 'node:crypto';
import { HUMAN } from '@peachgarden/engine';
import type { Param } from '@peachgarden/engine';
import { roomError } from '@peachgarden/live/room';
import type { ChatLine } from '@peachgarden/live/room';
import { LIMITS } from '../limits.js';
import type { Settled } from '../tables/protocol.js';

export const ROOM_VERSION = 1;

export interface SavedMember {
  readonly id: number;
  /** A token has 128 bits of chance, so a plain hash is as good as a slow one. */
  readonly tokenHash: string;
  name: string;
  seat?: number;
  /** They look on by choice, and are not given a seat that falls free. */
  watching: boolean;
}

/** The stored part `room`. */
export interface Lobby extends Settled {
  readonly version: typeof ROOM_VERSION;
  /** It starts by itself when its seats are taken, and anyone seated may deal the next round. */
  readonly automatic: boolean;
  code: { readonly text: string; readonly expires: number };
  members: SavedMember[];
  host: number;
  /** `request` is the id of the command that said it, so that one which is sent again is not said twice. */
  chat: (ChatLine & { readonly request?: string })[];
  /** How many members there have been, and how many series. */
  joined: number;
  series: number;
}

/** A knock, with its token already hashed. */
export interface Ticket {
  readonly tokenHash: string;
  readonly fresh: boolean;
  readonly name?: string;
  readonly watch?: boolean;
}

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function newLobby(settled: Settled, automatic: boolean, code: Lobby['code']): Lobby {
  return { version: ROOM_VERSION, ...settled, automatic, code, members: [], host: 1, chat: [], joined: 0, series: 0 };
}

export function findMember({ members }: Lobby, id: number): SavedMember {
  const member = members.find((each) => each.id === id);
  if (!member) throw roomError('member');
  return member;
}

/** The `human` seats that nobody has. */
export function freeSeats({ setup, members }: Lobby): number[] {
  const taken = members.map(({ seat }) => seat);
  return setup.opponents.flatMap((opponent, seat) => (opponent === HUMAN && !taken.includes(seat) ? [seat] : []));
}

/** Gives free seats to those who wait for one, in the order in which they came. */
export function fillSeats(lobby: Lobby): void {
  const free = freeSeats(lobby);
  for (const member of lobby.members) if (!member.watching) member.seat ??= free.shift();
}

/** Who plays each seat if a round is dealt now. */
export function lineUp(lobby: Lobby): string[] {
  const free = freeSeats(lobby);
  const opponents = lobby.setup.opponents.map((opponent, seat) => (free.includes(seat) ? lobby.rival : opponent));
  if (!opponents.includes(HUMAN)) throw roomError('nobody');
  return opponents;
}

/** The member whom a ticket is for, who is added if it is a fresh one. */
export function admit(lobby: Lobby, { tokenHash, fresh, name, watch = false }: Ticket): SavedMember {
  const known = lobby.members.find((member) => member.tokenHash === tokenHash);
  if (known) return known;
  if (!fresh) throw roomError('token');
  if (lobby.members.length >= LIMITS.members) throw roomError('full');
  const id = ++lobby.joined;
  const member = { id, tokenHash, name: name ?? `#${id}`, watching: watch };
  if (!lobby.members.length) lobby.host = id;
  lobby.members.push(member);
  return member;
}

export function dismiss(lobby: Lobby, member: SavedMember): void {
  lobby.members = lobby.members.filter((other) => other !== member);
  if (lobby.host === member.id) lobby.host = lobby.members[0]?.id ?? 0;
}

/** Takes a new set-up. Whoever's seat has gone, or is now a bot's, waits for another. */
export function reconfigure(lobby: Lobby, settled: Settled): void {
  Object.assign(lobby, settled);
  for (const member of lobby.members) if (settled.setup.opponents[member.seat ?? -1] !== HUMAN) member.seat = undefined;
}

/** Seats a member. Whoever had that seat, a bot too, takes the one that the member leaves. */
export function move(lobby: Lobby, member: SavedMember, seat: number | undefined): void {
  const opponents = [...lobby.setup.opponents];
  if (seat !== undefined) {
    const before = opponents[seat];
    if (before === undefined) throw roomError('member');
    const other = lobby.members.find((each) => each.seat === seat);
    if (other) other.seat = member.seat;
    if (member.seat !== undefined) opponents[member.seat] = before;
    opponents[seat] = HUMAN;
  }
  Object.assign(member, { seat, watching: seat === undefined });
  Object.assign(lobby, { setup: { ...lobby.setup, opponents } });
}

export function addLine(lobby: Lobby, line: { name?: string; text: Param; request?: string }): void {
  if (line.request && lobby.chat.some(({ request }) => request === line.request)) return;
  lobby.chat = [...lobby.chat, { id: (lobby.chat.at(-1)?.id ?? 0) + 1, ...line }].slice(-LIMITS.chatLines);
}
