import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random, eventFor, parseRecord, stringifyRecord, verifyRecord } from '@peachgarden/engine';
import type { InputError, Message } from '@peachgarden/engine';
import { createRoom, joinRoom } from '@peachgarden/live/room';
import type { RoomSeat, RoomSetup } from '@peachgarden/live/room';
import { createRegistry } from '@peachgarden/packs';
import { badNetwork } from './network.js';
import type { Mishaps } from './network.js';
import type { ServerProcess } from './server.js';

const SETUPS: readonly RoomSetup[] = [
  { game: 'duel', opponents: ['human', 'human'] },
  { game: 'identity', opponents: ['human', 'eager', 'human', 'eager', 'human'], options: { turnLimit: 20 } },
  { game: 'connect-four', opponents: ['human', 'human'] },
  { game: 'identity', opponents: ['human', 'human', 'eager'], options: { maneuvering: true, turnLimit: 20 } },
  { game: 'tic-tac-toe', opponents: ['human', 'random'] },
];
const CHANCES: Mishaps = { drop: 0.001, delay: 0.02, repeat: 0.02, cut: 0.003 };
const GAME_MS = 240_000;

/** What a soak is to do. The seed fixes the picks and the mishaps, though not the deals, which nobody can choose. */
export interface SoakPlan {
  readonly servers: readonly ServerProcess[];
  readonly games: number;
  readonly atOnce: number;
  /** A server is killed after every so many picks, once for five games at most. */
  readonly killEvery: number;
  readonly seed: number;
}

/** What happened in a soak. */
export interface SoakReport extends Mishaps {
  readonly picks: number;
  readonly kills: number;
  readonly faults: readonly string[];
}

/** A first call gives up if no server answers, where a person would try again. */
async function persist<T>(call: () => Promise<T>): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await call();
    } catch (error) {
      if (tries > 100 || !/unreachable|busy/.test((error as InputError).detail.key)) throw error;
      await sleep(300);
    }
  }
}

/** Plays games over a bad network while servers are killed. Every line that anyone was told must be in the record. */
export async function soakRooms({ servers, games, atOnce, killEvery, seed }: SoakPlan): Promise<SoakReport> {
  const registry = createRegistry();
  const random = new Random(seed);
  const network = await badNetwork(
    servers.map(({ url }) => url),
    new Random(seed + 1),
    CHANCES,
  );
  const faults: string[] = [];
  let [picks, kills, dealt] = [0, 0, 0];
  let restart: Promise<unknown> | undefined;

  const kill = async (): Promise<void> => {
    const server = servers[kills++ % servers.length] as ServerProcess;
    await server.stop();
    await server.start();
    restart = undefined;
  };

  const playSeat = (seat: RoomSeat, told: Message[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      seat.listenToRoom(() => seat.ended && reject(seat.ended));
      seat.listen(({ log, ask, outcome }) => {
        told.push(...log);
        if (outcome) resolve(outcome);
        if (!ask) return;
        seat.pick(ask.id, random.pick(ask.actions)).catch(reject);
        if (++picks % killEvery === 0 && kills < games / 5) restart ??= kill();
      });
    });

  const playGame = async (setup: RoomSetup, seats: RoomSeat[]): Promise<void> => {
    const { invite } = await persist(() => createRoom(network.url, { ...setup, pace: 'none' }));
    const people = setup.opponents?.filter((opponent) => opponent === 'human') ?? [];
    while (seats.length < people.length) seats.push(await persist(() => joinRoom(invite)));
    const told = seats.map((): Message[] => []);
    await Promise.all(seats.map((seat, index) => playSeat(seat, told[index] as Message[])));
    const record = parseRecord(stringifyRecord(await (seats[0] as RoomSeat).record()));
    assert.equal(record.outcome?.aborted, undefined);
    assert.equal(verifyRecord(registry, record).verified, true);
    const worded = ({ key, params }: Message): unknown => [key, params];
    for (const [index, { seat }] of seats.entries())
      assert.deepEqual(
        told[index]?.map(worded),
        record.events.map((event) => worded(eventFor(event, seat ?? 'public'))),
      );
  };

  const lane = async (): Promise<void> => {
    for (let number = dealt++; number < games; number = dealt++) {
      const seats: RoomSeat[] = [];
      const late = sleep(GAME_MS, undefined, { ref: false }).then(() => Promise.reject(new Error('It did not end.')));
      await Promise.race([playGame(SETUPS[number % SETUPS.length] as RoomSetup, seats), late]).catch((error: Error) =>
        faults.push(`Game ${number}: ${error.message.slice(0, 600)}`),
      );
      for (const seat of seats) seat.close();
    }
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
  await restart;
  network.close();
  return { picks, kills, faults, ...network.counts };
}
