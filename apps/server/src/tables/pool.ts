import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { errorOf, roomError } from '@peachgarden/live/room';
import type { Problem } from '@peachgarden/live/room';
import { createBirpc } from 'birpc';
import { LIMITS } from '../limits.js';
import type { Parts } from '../store/store.js';
import { PULSE } from './protocol.js';
import type { Fault, ServerCalls, ThreadCalls } from './protocol.js';

const TICK_MS = 500;
/** Our own code is slow at worst, on a machine that is overloaded, so it is given this many times as long. */
const OWN_CODE = 12;

/** Whoever has a table on a thread. */
export interface Owner {
  store(parts: Parts, stage: 'playing' | 'over'): Promise<void>;
  update(connection: number, json: string): void;
  /** The thread has been stopped, and the table with it. There is a `fault` if this table was the cause. */
  lost(fault: Fault | undefined): void;
}

/** A place on a thread. Calls reject with `InputError`: `room.error.busy`, if the thread is stopped under them. */
export interface TableHandle {
  call<Name extends keyof ThreadCalls>(
    name: Name,
    ...args: Parameters<ThreadCalls[Name]> extends [number, ...infer Rest] ? Rest : never
  ): Promise<ReturnType<ThreadCalls[Name]>>;
  close(): void;
}

/** How to start a table thread: a module that calls `serveTables`, and what its `load` is given. */
export interface ThreadSource {
  readonly url: URL;
  readonly data: unknown;
}

/** One worker thread, with its watchdog. */
class Thread {
  readonly owners = new Map<number, Owner>();
  readonly ready: Promise<unknown>;
  stopped = false;
  #plugins: readonly string[] = [];
  #watchdog: NodeJS.Timeout | undefined;
  readonly #pulse = new Int32Array(new SharedArrayBuffer(12));
  readonly #worker: Worker;
  readonly #rpc;

  constructor({ url, data }: ThreadSource) {
    // Views are made and dropped by the thousand, and die young if there is room for them.
    const resourceLimits = { maxOldGenerationSizeMb: LIMITS.threadMegabytes, maxYoungGenerationSizeMb: 128 };
    const worker = (this.#worker = new Worker(url, { workerData: { pulse: this.#pulse, data }, resourceLimits }));
    const calls: ServerCalls = {
      // A table that has been closed waits for good, and so tells nobody of what was not stored.
      store: (table, parts, stage) => this.owners.get(table)?.store(parts, stage) ?? new Promise(() => undefined),
      update: (table, connection, json) => this.owners.get(table)?.update(connection, json),
    };
    this.#rpc = createBirpc<
      Record<string, (...args: unknown[]) => { result?: unknown; problem?: Problem }>,
      ServerCalls
    >(calls, {
      post: (message) => worker.postMessage(message),
      on: (listener) =>
        void worker.on('message', (batch) => Array.isArray(batch) && batch.forEach((each) => listener(each))),
      timeout: -1,
    });
    this.ready = once(worker, 'message').then(([greeting]) => {
      this.#plugins = (greeting as { plugins: string[] }).plugins;
      this.#watch();
    });
    worker.on('error', ({ message }) => this.stop(message)).on('exit', () => this.stop('It ended its thread.'));
  }

  async call(name: string, args: unknown[]): Promise<unknown> {
    const { result, problem } = await this.ready
      .then(() => this.#rpc.$call(name, ...args))
      .catch(() => Promise.reject(roomError('busy')));
    if (problem) throw errorOf(problem);
    return result;
  }

  /** With a `reason`, the plugin that was running is to blame, and every table is told. */
  stop(reason?: string): void {
    if (this.stopped) return;
    this.stopped = true;
    clearInterval(this.#watchdog);
    void this.#worker.terminate();
    const [culprit, plugin] = [this.#pulse[PULSE.table], this.#plugins[(this.#pulse[PULSE.plugin] ?? 0) - 1]];
    const owners = [...this.owners];
    this.owners.clear();
    if (reason)
      for (const [table, owner] of owners) owner.lost(plugin && table === culprit ? { plugin, reason } : undefined);
    this.#rpc.$close();
  }

  /** Ticks are counted, not timed, so that a machine that slept is not taken for a stuck thread. */
  #watch(): void {
    let [beats, still] = [0, 0];
    this.#watchdog = setInterval(() => {
      const latest = Atomics.load(this.#pulse, PULSE.beats);
      still = latest === beats ? still + TICK_MS / 1000 : 0;
      beats = latest;
      if (still < LIMITS.stuckSeconds * (this.#pulse[PULSE.plugin] ? 1 : OWN_CODE)) return;
      this.stop(`It ran for ${LIMITS.stuckSeconds} s without an end, and was stopped.`);
    }, TICK_MS);
  }
}

/** A few threads that all rooms share. One that is stopped is replaced when it is next needed. */
export class Pool {
  readonly #threads: Thread[];
  #tables = 0;

  constructor(
    private readonly source: ThreadSource,
    size: number,
  ) {
    this.#threads = Array.from({ length: size }, () => new Thread(source));
  }

  /** Rejects with the cause if a thread cannot start. */
  get ready(): Promise<unknown> {
    return Promise.all(this.#threads.map(({ ready }) => ready));
  }

  /** A place on the thread that has the fewest tables. */
  open(owner: Owner): TableHandle {
    for (const [index, { stopped }] of this.#threads.entries())
      if (stopped) this.#threads[index] = new Thread(this.source);
    const thread = this.#threads.reduce((best, other) => (other.owners.size < best.owners.size ? other : best));
    const table = ++this.#tables;
    thread.owners.set(table, owner);
    return {
      call: (name, ...args) => thread.call(name, [table, ...args]) as Promise<never>,
      close() {
        if (thread.owners.delete(table)) thread.call('close', [table]).catch(() => undefined);
      },
    };
  }

  /** Makes one call that needs no table. A plugin that loops in it is named. */
  async once<T>(use: (handle: TableHandle) => Promise<T>): Promise<T> {
    let fault: Fault | undefined;
    const handle = this.open({ store: () => Promise.resolve(), update() {}, lost: (cause) => void (fault = cause) });
    try {
      return await use(handle);
    } catch (error) {
      throw fault ? roomError('plugin', { ...fault }) : error;
    } finally {
      handle.close();
    }
  }

  close(): void {
    for (const thread of this.#threads) thread.stop();
  }
}
