// Runs tables away from the sockets: a bot thinks for seconds, and a plugin can loop in any move or view.
import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import { parentPort, workerData } from 'node:worker_threads';
import type { MessagePort } from 'node:worker_threads';
import { HUMAN, InputError, Series } from '@peachgarden/engine';
import type { DeckCard, Registry } from '@peachgarden/engine';
import { openTable, restoreTable, rivalOf } from '@peachgarden/live';
import type { Commands, Link, Table, TableConfig, TableOptions } from '@peachgarden/live';
import { problemOf, roomError } from '@peachgarden/live/room';
import type { RoomSetup } from '@peachgarden/live/room';
import { createBirpc } from 'birpc';
import { joinSave, splitSave } from './parts.js';
import { PULSE } from './protocol.js';
import type { ServerCalls, ThreadCalls } from './protocol.js';

const BEAT_MS = 250;
const USUAL_CLOCK = { play: 30, respond: 10 };
/** Rooms share the thread, so a hint gets no longer than a bot does. */
const HINT_MS = 250;

/** What the operator gave the server. */
export interface Content {
  readonly registry: Registry;
  /** Replaces the deck of every card game. */
  readonly deck?: readonly DeckCard[];
  /** The texts and pictures that pages need, as JSON. */
  readonly library: () => string;
}

/** Has a plugin's code call the function that this gives for its id, whenever it is entered or resumed. */
export type Trace = (plugin: string) => () => void;

interface Running {
  readonly table: Table;
  readonly links: Map<number, Link>;
  /** Its game's number among the operator's plugins, or 0. */
  readonly game: number;
}

/** The whole of a table thread. `load` is given the `data` of the server's options. */
export async function serveTables<Data>(load: (data: Data, trace: Trace) => Promise<Content>): Promise<void> {
  const { pulse, data } = workerData as { pulse: Int32Array; data: Data };
  const port = parentPort as MessagePort;
  const current = new AsyncLocalStorage<number>();
  const plugins: string[] = [];
  const { registry, deck, library } = await load(data, (plugin) => {
    const number = plugins.push(plugin);
    return () => void (pulse[PULSE.plugin] = number);
  });
  const tables = new Map<number, Running>();

  /** Notes whose work begins. A game's own code cannot be traced, so an operator's game answers for its whole table. */
  const begin = (): void => {
    const id = current.getStore() ?? 0;
    pulse[PULSE.table] = id;
    pulse[PULSE.plugin] = tables.get(id)?.game ?? 0;
  };
  const beat = (): number => Atomics.add(pulse, PULSE.beats, 1);
  const keep = (id: number, table: Table, { game }: RoomSetup): Table => {
    tables.set(id, { table, links: new Map(), game: plugins.indexOf(game) + 1 });
    return table;
  };

  const configOf = ({ game, opponents, options, starter }: RoomSetup): TableConfig => {
    const config = { game, opponents, options, starter };
    const { deck: own } = deck ? new Series(registry, config).next().record() : { deck };
    return own ? { ...config, deck } : config;
  };

  const optionsOf = (id: number, { clock, pace }: Required<RoomSetup>, written = -1): TableOptions => ({
    // Rooms share the thread, so a bot's time is limited even where there are no pauses.
    pace: pace === 'none' ? 'instant' : pace,
    clock: clock === 'none' ? undefined : clock,
    // Over days nobody is there for a brief window, and programs need none.
    responses: clock === 'none' || pace === 'none' ? 'answered' : 'brief',
    secretSeeds: true,
    hintTime: HINT_MS,
    async store(save) {
      beat();
      await server.store(id, splitSave(save, written), save.round?.record.outcome ? 'over' : 'playing');
      written = save.earlier.at(-1)?.round ?? -1;
    },
  });

  const running = (id: number): Running => {
    const found = tables.get(id);
    if (!found) throw roomError('stage');
    return found;
  };

  const calls: {
    [Name in keyof ThreadCalls]: (
      ...args: Parameters<ThreadCalls[Name]>
    ) => ReturnType<ThreadCalls[Name]> | Promise<ReturnType<ThreadCalls[Name]>>;
  } = {
    library,
    settle(_, setup) {
      const { game, opponents, starter, seats } = new Series(registry, configOf(setup));
      if (!opponents.includes(HUMAN)) throw roomError('nobody');
      const { options = {}, clock = USUAL_CLOCK, pace = 'normal' } = setup;
      return {
        setup: { game: game.id, opponents, options, starter, clock, pace },
        seats,
        rival: rivalOf(registry, game),
      };
    },
    async deal(id, setup, edition) {
      const options = optionsOf(id, setup);
      const table = keep(id, openTable(registry, { ...configOf(setup), ...options, edition }), setup);
      await options.store?.(table.save);
    },
    async restore(id, setup, parts, fault) {
      const save = joinSave(parts);
      const table = keep(id, restoreTable(registry, save, optionsOf(id, setup, save.earlier.at(-1)?.round)), setup);
      if (fault) await table.abort(fault.plugin, fault.reason);
      return table.save.round?.record.outcome ? 'over' : 'playing';
    },
    close(id) {
      tables.get(id)?.table.close();
      tables.delete(id);
    },
    link(id, connection, viewer, has) {
      const { table, links } = running(id);
      const send = (update: object): void => void server.update(id, connection, JSON.stringify(update));
      links.set(connection, table.link(viewer, send, has));
    },
    unlink(id, connection) {
      tables.get(id)?.links.get(connection)?.close();
      tables.get(id)?.links.delete(connection);
    },
    async request(id, connection, command, args) {
      const link = running(id).links.get(connection);
      return JSON.stringify(link ? await link.request(command as keyof Commands, args) : false);
    },
    standIn: (id, seat) => running(id).table.standIn(seat),
    nextRound: (id, opponents) => running(id).table.nextRound({ opponents }),
  };

  const server = createBirpc<ServerCalls, object>(calls, {
    post: (message) => port.postMessage(message),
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
