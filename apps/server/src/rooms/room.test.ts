import { ClientState } from '@colyseus/core';
import type { Client } from '@colyseus/core';
import type { RoomState } from '@peachgarden/live/room';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '../limits.js';
import { sqliteStore } from '../store/sqlite.js';
import type { Pool } from '../tables/pool.js';
import { scratchFolder } from '../testing/fixture.js';
import { newCode } from './codes.js';
import { roomClass } from './colyseus-room.js';
import { obey } from './commands.js';
import { newLobby } from './lobby.js';
import { Room } from './room.js';

const SETUP = { game: 'duel', opponents: ['human', 'human'], options: {}, starter: 'alternate', pace: 'none' } as const;

beforeEach(() => void vi.useFakeTimers());

async function storedLobby() {
  const store = sqliteStore(scratchFolder());
  const settled = { setup: { ...SETUP, clock: { play: 30, respond: 10 } }, seats: ['A', 'B'], rival: 'eager' };
  await store.write('key', 'room', JSON.stringify(newLobby(settled, false, await newCode(store, 'key'))));
  onTestFinished(() => store.close());
  return { store, pool: {} as Pool, edition: '', report() {} };
}

/** A lobby with a host and a guest, and the room as each was last told of it. */
async function lobbyOfTwo() {
  const services = await storedLobby();
  const { store } = services;
  await store.lease('key', 'holder');
  const room = new Room('key', services, 'holder', () => undefined);
  onTestFinished(() => room.close());
  await room.load();
  const connect = async (id: number) => {
    const socket = {
      id,
      member: await room.admit({ tokenHash: `${id}`, fresh: true }),
      told: {} as RoomState,
      post: (fields: string) => void (socket.told = (JSON.parse(`{${fields}}`) as { room: RoomState }).room),
      close() {},
    };
    room.connect(socket);
    return socket;
  };
  return { store, room, host: await connect(1), guest: await connect(2) };
}

it('takes an expired code off every screen, and gives a new one only then', async () => {
  const { store, room, host, guest } = await lobbyOfTwo();
  const renew = () => obey(room, guest, { id: '', command: 'renewCode', args: [] });
  const first = host.told.code as string;
  await renew();
  expect([host.told.code, await store.findCode(first)]).toEqual([first, 'key']);
  await vi.advanceTimersByTimeAsync(LIMITS.codeSeconds * 1000);
  expect([host.told.code, guest.told.code]).toEqual([undefined, undefined]);
  await renew();
  expect([await store.findCode(first), await store.findCode(host.told.code as string)]).toEqual([undefined, 'key']);
});

it('waits for a host who has left the lobby, and then makes another the host', async () => {
  const { room, host, guest } = await lobbyOfTwo();
  room.disconnect(host, true);
  await vi.advanceTimersByTimeAsync(LIMITS.graceSeconds.lobby * 1000 - 1);
  expect(guest.told.host).toBe(host.member);
  await vi.advanceTimersByTimeAsync(1);
  expect(guest.told.host).toBe(guest.member);
});

it.each([
  ['has stopped reading', ClientState.JOINED, (sent: number) => sent],
  ['never says that it has joined', ClientState.JOINING, () => 0],
])('drops a connection that %s, once too much waits for it', async (_, state, buffered) => {
  const room = new (roomClass(await storedLobby()))();
  room.roomId = 'holder';
  await room.onCreate?.({ key: 'key' });
  onTestFinished(async () => void (await room.onDispose?.()));
  const reserved = await (room as unknown as { admit(ticket: object): Promise<object> }).admit({
    tokenHash: '1',
    fresh: true,
  });
  let sent = 0;
  const ref = { bufferedAmount: 0, terminate: vi.fn() };
  const send = (_: string, text: string) => (ref.bufferedAmount = buffered((sent += text.length)));
  await room.onJoin?.({ state, ref, send } as unknown as Client, reserved);
  // Everyone is told of each connection that comes or goes.
  const other = { state: ClientState.JOINED, ref: { bufferedAmount: 0 }, send() {} } as unknown as Client;
  while (!ref.terminate.mock.calls.length && sent < 2 * LIMITS.unsentBytes) {
    await room.onJoin?.(other, reserved);
    await room.onLeave?.(other);
  }
  expect(sent / LIMITS.unsentBytes).toBeCloseTo(1, 1);
});
