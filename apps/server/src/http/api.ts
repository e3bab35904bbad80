import { matchMaker } from '@colyseus/core';
import type { HttpBindings } from '@hono/node-server';
import { InputError, newLongSeed } from '@peachgarden/engine';
import { errorOf, problemOf, roomError } from '@peachgarden/live/room';
import { Hono } from 'hono';
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LIMITS } from '../limits.js';
import { asCode, newCode } from '../rooms/codes.js';
import type { Admission, Reserved } from '../rooms/colyseus-room.js';
import { hashToken, newLobby } from '../rooms/lobby.js';
import type { Services } from '../rooms/room.js';
import { CREATION, KNOCK, parse } from '../schemas.js';
import { addressOf } from './address.js';

/** The name under which Colyseus knows the room class. */
export const ROOM = 'room';

/** The paths that are the server's own, under whatever path a proxy leaves before them. */
export const API_PATH = /\/(api\/\w+|health)(?=$|\?)/;

const LOOPBACK = /^((::ffff:)?127\.|::1$)/;
const SHORTEST_TOKEN = 22;
const STATUS: Readonly<Record<string, 404 | 429 | 503>> = {
  unknown: 404,
  rate: 429,
  rooms: 429,
  busy: 503,
  storage: 503,
};

type Bindings = { Bindings: HttpBindings };

/** How the operator has set the API up. */
export interface ApiOptions {
  /** How many proxies stand before the server, each adding to `X-Forwarded-For`. */
  readonly proxies?: number;
  readonly roomsPerHour?: number;
  /** Where others on the network reach the server, for a host whose own page is at `localhost`. */
  readonly networkUrl: () => string | undefined;
}

/** Making rooms and knocking at them. Colyseus's own routes have no limits and would let anyone into any room. */
export function createApi({ store, pool, report, edition }: Services, options: ApiOptions): Hono<Bindings> {
  const rooms = new RateLimiterMemory({ points: options.roomsPerHour ?? LIMITS.roomsPerHour, duration: 3600 });
  const knocks = new RateLimiterMemory(LIMITS.knocks);
  const guesses = new RateLimiterMemory(LIMITS.wrongGuesses);
  const allGuesses = new RateLimiterMemory(LIMITS.allWrongGuesses);
  const opening = new Map<string, Promise<string>>();
  let library: string | undefined;

  const from = (context: Context<Bindings>): string => addressOf(context.env.incoming, options.proxies);
  const spend = (limiter: RateLimiterMemory, address: string, reason: 'rate' | 'rooms' = 'rate'): Promise<unknown> =>
    limiter.consume(address).catch(() => Promise.reject(roomError(reason)));

  /** A guess is paid for before it is looked up, and given back if it was right. */
  async function keyOf(named: string, address: string): Promise<string> {
    const code = asCode(named);
    if (!code) return named;
    await spend(guesses, address);
    await spend(allGuesses, '');
    const key = await store.findCode(code);
    if (!key) throw roomError('unknown');
    await Promise.all([guesses.reward(address), allGuesses.reward('')]);
    return key;
  }

  /** The id of the Colyseus room that runs a room, which is rebuilt from the store if none does. */
  async function runningRoom(key: string): Promise<string> {
    const find = async (): Promise<string> => {
      const holder = await store.holder(key);
      if (holder) return holder;
      if (!(await store.read(key)).room) throw roomError('unknown');
      return (await matchMaker.createRoom(ROOM, { key })).roomId;
    };
    if (!opening.has(key))
      opening.set(
        key,
        find().finally(() => opening.delete(key)),
      );
    return opening.get(key) as Promise<string>;
  }

  /** A room may be closing, or on a process that has died. */
  const busy = (): Promise<never> => Promise.reject(roomError('busy'));

  return new Hono<Bindings>({ getPath: ({ url }) => API_PATH.exec(url)?.[0] ?? '/' })
    .use(cors())
    .use(
      bodyLimit({
        maxSize: LIMITS.messageBytes,
        onError: () => Promise.reject(roomError('message', { reason: `> ${LIMITS.messageBytes} B` })),
      }),
    )
    .get('/health', async (context) => {
      await store.ping();
      const { roomCount, ccu } = matchMaker.stats.local;
      return context.json({ status: 'ok', rooms: roomCount, connections: ccu });
    })
    .get('/api/library', async (context) => {
      library ??= await pool.once((thread) => thread.call('library'));
      const local = !options.proxies && LOOPBACK.test(context.env.incoming.socket.remoteAddress ?? '');
      const about = JSON.stringify({ edition, address: local ? options.networkUrl() : undefined });
      const body = `{"result":${about.slice(0, -1)},"library":${library}}}`;
      return context.body(body, 200, { 'content-type': 'application/json', 'cache-control': 'no-cache' });
    })
    .post('/api/rooms', async (context) => {
      await spend(knocks, from(context));
      const { setup, lobby } = parse(CREATION, await context.req.text());
      await spend(rooms, from(context), 'rooms');
      const settled = await pool.once((thread) => thread.call('settle', setup));
      const key = newLongSeed();
      try {
        const code = await newCode(store, key);
        await store.write(key, 'room', JSON.stringify(newLobby(settled, !lobby, code)));
        return context.json({ result: { key, code: code.text } });
      } catch (error) {
        report(error);
        throw roomError('storage');
      }
    })
    .post('/api/join', async (context) => {
      await spend(knocks, from(context));
      const { room, token, has, fresh, name, watch } = parse(KNOCK, await context.req.text());
      if (token.length < SHORTEST_TOKEN) throw roomError('token');
      const roomId = await runningRoom(await keyOf(room, from(context)));
      const ticket = { tokenHash: hashToken(token), fresh, name, watch };
      const admission = (await matchMaker.remoteRoomCall(roomId, 'admit', [ticket]).catch(busy)) as Admission;
      if ('problem' in admission) throw errorOf(admission.problem);
      const reserved: Reserved = { member: admission.member, has };
      const { sessionId, room: listed } = await matchMaker.joinById(roomId, reserved).catch(busy);
      return context.json({ result: { sessionId, room: { name: ROOM, roomId, processId: listed.processId } } });
    })
    .onError((cause, context) => {
      if (!(cause instanceof InputError)) report(cause);
      const problem = problemOf(cause instanceof InputError ? cause : roomError('busy'));
      return context.json({ problem }, STATUS[problem.key.replace('room.error.', '')] ?? 400);
    });
}
