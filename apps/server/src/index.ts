import { createServer } from 'node:http';
import type { RequestListener, Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { availableParallelism } from 'node:os';
import { Server, matchMaker } from '@colyseus/core';
import type { ServerOptions as ColyseusOptions } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { getRequestListener } from '@hono/node-server';
import { API_PATH, ROOM, createApi } from './http/api.js';
import type { ApiOptions } from './http/api.js';
import { relaySockets } from './http/relay.js';
import { LIMITS } from './limits.js';
import { roomClass } from './rooms/colyseus-room.js';
import type { Services } from './rooms/room.js';
import type { Store } from './store/store.js';
import { Pool } from './tables/pool.js';
import type { ThreadSource } from './tables/pool.js';

const THREADS = { fewest: 2, most: 4 };
const SILENT = { debug() {}, error() {}, info() {}, trace() {}, warn() {} };

/** A folder for SQLite, or the URL of a Redis that several processes share. */
export type Storage = { readonly folder: string } | { readonly redis: string };

/** What a server is started with. */
export interface ServerOptions extends ApiOptions, Pick<Services, 'edition' | 'report'> {
  readonly storage: Storage;
  /** Words the failure to open it. */
  readonly storageError: (cause: unknown) => Error;
  readonly thread: ThreadSource;
  /** Answers whatever is not the server's own. */
  readonly site: RequestListener;
  /** Starts listening, and gives the address at which other processes reach this one. */
  readonly listen: (server: HttpServer) => Promise<string>;
}

async function open(storage: Storage): Promise<{ store: Store } & Pick<ColyseusOptions, 'presence' | 'driver'>> {
  if ('redis' in storage) return (await import('./store/redis.js')).redisParts(storage.redis);
  return { store: (await import('./store/sqlite.js')).sqliteStore(storage.folder) };
}

/** Starts the one server that a process can have. It gives the way to close it, after which clients come back elsewhere. */
export async function startServer(options: ServerOptions): Promise<() => Promise<void>> {
  const { storage, site, edition, report } = options;
  const { store, ...spread } = await open(storage).catch((cause) => Promise.reject(options.storageError(cause)));
  const pool = new Pool(options.thread, Math.min(THREADS.most, Math.max(THREADS.fewest, availableParallelism() - 1)));
  const services = { store, pool, edition, report };

  const http = createServer({ requestTimeout: 20_000 });
  const transport = new WebSocketTransport({ server: http, maxPayload: LIMITS.messageBytes, pingMaxRetries: 5 });
  // Its log would repeat what clients send.
  const colyseus = new Server({ ...spread, transport, greet: false, gracefullyShutdown: false, logger: SILENT });
  colyseus.define(ROOM, roomClass(services));
  const api = getRequestListener(createApi(services, options).fetch, { overrideGlobalObjects: false });
  http.removeAllListeners('request').on('request', (request, response) => {
    if (API_PATH.test(request.url ?? '')) void api(request, response);
    else site(request, response);
  });

  let unlist: (() => Promise<unknown>) | undefined;
  const close = async (): Promise<void> => {
    http.close();
    await unlist?.();
    await colyseus.gracefullyShutdown(false);
    http.closeAllConnections();
    pool.close();
    await store.close();
  };
  try {
    await Promise.all([pool.ready, matchMaker.accept()]);
    const host = await options.listen(http);
    if ('redis' in storage) unlist = await relaySockets(http, host, (http.address() as AddressInfo).port);
  } catch (error) {
    await close();
    throw error;
  }
  return close;
}
