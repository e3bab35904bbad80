import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Ask } from '@peachgarden/live';
import { createRoom, joinRoom } from '@peachgarden/live/room';
import type { JoinOptions, RoomSeat } from '@peachgarden/live/room';
import { onTestFinished, vi } from 'vitest';
import { ServerProcess } from './server.js';

export const CLI = fileURLToPath(new URL('../../../cli/dist/cli.js', import.meta.url));

export function scratchFolder(files: Readonly<Record<string, string>> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'peachgarden-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server that is killed when the test ends. */
export function serve(flags: readonly string[], shell?: string): Promise<ServerProcess> {
  const server = new ServerProcess(CLI, flags, shell);
  onTestFinished(async () => void (await server.stop()));
  return server.start();
}

export const until = <T>(condition: () => T): Promise<NonNullable<T>> =>
  vi.waitUntil(condition, { timeout: 60_000, interval: 10 }) as Promise<NonNullable<T>>;

/** Joins until the test ends. */
export async function enter(invite: string, options?: JoinOptions): Promise<RoomSeat> {
  const seat = await joinRoom(invite, options);
  onTestFinished(() => seat.close());
  return seat;
}

/** A room with no pauses, and its first two members. */
export async function pair(
  url: string,
  setup: Partial<Parameters<typeof createRoom>[1]> = {},
): Promise<[RoomSeat, RoomSeat]> {
  const { invite } = await createRoom(url, { game: 'tic-tac-toe', pace: 'none', ...setup });
  return [await enter(invite, { name: 'X' }), await enter(invite, { name: 'O' })];
}

export const askOf = (seat: RoomSeat): Promise<Ask> => until(() => seat.present?.ask);

/** The seats take turns to make these picks, each by its name or the start of it. */
export async function take(seats: readonly RoomSeat[], picks: string): Promise<void> {
  for (const [index, pick] of picks.split(' ').entries()) {
    const seat = seats[index % seats.length] as RoomSeat;
    const { id, actions } = await askOf(seat);
    await seat.pick(id, actions.find((action) => action.startsWith(pick)) ?? pick);
  }
}

/** X wins a game of tic-tac-toe with these. */
export const WIN = 'a1 a2 b1 b2 c1';
