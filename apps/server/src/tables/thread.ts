// Runs tables away from the sockets: a bot thinks for seconds, and a plugin can loop in any move or view.
import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import { parentPort, workerData } from 'node:worker_threads';
import type { MessagePort } from 'node:worker_threads';
import { InputError } from '@peachgarden/engine';
import { problemOf, roomError } from '@peachgarden/live/room';
import { createBirpc } from 'birpc';
import type { BirpcReturn } from 'birpc';
import { tableCalls } from './calls.js';
import type { Content, Running } from './calls.js';
import { PULSE } from './protocol.js';
import type { ServerCalls } from './protocol.js';

const BEAT_MS = 250;

/** Has a plugin's code call the function that this gives for its id, whenever it is entered or resumed. */
export type Trace = (plugin: string) => () => void;

/** The whole of a table thread. `load` is given the `data` of the server's options. */
export async function serveTables<Data>(load: (data: Data, trace: Trace) => Promise<Content>): Promise<void> {
  const { pulse, data } = workerData as { pulse: Int32Array; data: Data };
  const port = parentPort as MessagePort;
  const current = new AsyncLocalStorage<number>();
  const plugins: string[] = [];
  const content = await load(data, (plugin) => {
    const number = plugins.push(plugin);
    return () => void (pulse[PULSE.plugin] = number);
  });
  const tables = new Map<number, Running>();

  /** Notes whose work begins. A game's own code cannot be traced, so an operator's game answers for its whole table. */
  const begin = (): void => {
    const id = current.getStore() ?? 0;
    pulse[PULSE.table] = id;
    pulse[PULSE.plugin] = plugins.indexOf(tables.get(id)?.game ?? '') + 1;
  };
  const beat = (): number => Atomics.add(pulse, PULSE.beats, 1);
  const calls = tableCalls(
    content,
    { store: (...args) => (beat(), server.store(...args)), update: (...args) => void server.update(...args) },
    tables,
  );

  const outbox: unknown[] = [];
  const server: BirpcReturn<ServerCalls, object> = createBirpc<ServerCalls, object>(calls, {
    // A pick's updates and its reply cross to the other thread together, before any timer can start a bot.
    post: (message) => outbox.push(message) === 1 && process.nextTick(() => port.postMessage(outbox.splice(0))),
    on: (listener) => void port.on('message', listener),
    eventNames: ['update'],
    timeout: -1,
    resolver:
      (_, call) =>
      (id: number, ...args: unknown[]) =>
        current.run(id, async () => {
          beat();
          begin();
          try {
            return { result: await call(id, ...args) };
          } catch (error) {
            const { plugin = plugins[(pulse[PULSE.plugin] ?? 0) - 1] ?? '?', message } = error as Error & {
              plugin?: string;
            };
            return {
              problem: problemOf(
                error instanceof InputError ? error : roomError('plugin', { plugin, reason: message }),
              ),
            };
          }
        }),
  });

  // One that comes from a plugin's own timer or promise is its room's affair alone.
  process.on('uncaughtException', (error) => {
    const plugin = plugins[(pulse[PULSE.plugin] ?? 0) - 1] ?? plugins.join(', ');
    void tables.get(current.getStore() ?? 0)?.table.abort(plugin, error);
  });
  if (plugins.length) createHook({ before: begin }).enable();
  setInterval(beat, BEAT_MS);
  port.postMessage({ plugins });
}
