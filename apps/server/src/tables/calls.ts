// What rooms ask of their tables, and the options that make a live table a room's.
import { HUMAN, Series } from '@peachgarden/engine';
import type { DeckCard, Registry } from '@peachgarden/engine';
import { openTable, restoreTable, rivalOf } from '@peachgarden/live';
import type { Commands, Link, Table, TableConfig, TableOptions } from '@peachgarden/live';
import { changeWriter, roomError } from '@peachgarden/live/room';
import type { RoomSetup } from '@peachgarden/live/room';
import { joinSave, splitSave } from './parts.js';
import type { ServerCalls, ThreadCalls } from './protocol.js';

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

/** A table in play, with its connections. */
export interface Running {
  readonly table: Table;
  readonly links: Map<number, Link>;
  readonly game: string;
}

type Calls = {
  [Name in keyof ThreadCalls]: (
    ...args: Parameters<ThreadCalls[Name]>
  ) => ReturnType<ThreadCalls[Name]> | Promise<ReturnType<ThreadCalls[Name]>>;
};

/** Answers a thread's calls, and keeps its tables in `tables`. */
export function tableCalls(
  { registry, deck, library }: Content,
  server: ServerCalls,
  tables = new Map<number, Running>(),
): Calls {
  const keep = (id: number, table: Table, { game }: RoomSetup): Table => {
    tables.set(id, { table, links: new Map(), game });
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
      await server.store(id, splitSave(save, written), save.round?.record.outcome ? 'over' : 'playing');
      written = save.earlier.at(-1)?.round ?? -1;
    },
  });

  const running = (id: number): Running => {
    const found = tables.get(id);
    if (!found) throw roomError('stage');
    return found;
  };

  return {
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
      const write = changeWriter();
      const send = (update: object): void => server.update(id, connection, write(update));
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
}
