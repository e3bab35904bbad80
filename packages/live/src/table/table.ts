import type { PluginError, Viewer } from '@peachgarden/engine';
import type { LogPlace, Update } from '../seat/protocol.js';
import { createSeat } from '../seat/seat.js';
import type { Link, Seat } from '../seat/seat.js';
import { commandsOf } from './commands.js';
import { Connection } from './connection.js';
import type { Director } from './director.js';
import { checkSeat } from './errors.js';
import type { TableConfig, TableSave } from './save.js';

/** A series with people at it. It is the host's object and holds every secret: hand each person only a seat. */
export class Table {
  readonly #director: Director;

  /** @internal */
  constructor(director: Director) {
    this.#director = director;
  }

  /** All that it takes to go on later with `restoreTable`. */
  get save(): TableSave {
    return this.#director.save;
  }

  /** What aborted this round, with the original exception as its `cause`. */
  get fault(): PluginError | undefined {
    const { shown, round } = this.#director.play;
    return shown.outcome?.aborted && round.match.fault;
  }

  /** Whether a bot is choosing. For a host that watches for one that never answers. */
  get thinking(): boolean {
    return this.#director.thinking;
  }

  /** Keeps the bots' next move back while nobody can see the table. Unlike a pause, it is neither saved nor told. */
  hold(held: boolean): void {
    this.#director.hold(held);
  }

  /** Sits down in a seat, or looks on as `public`. With neither, it is a device that the table's people share. */
  connect(viewer?: Viewer): Seat {
    return createSeat((receive) => this.link(viewer, receive));
  }

  /** The table's end of a seat that is elsewhere. If that `has` some of the log, it gets only the rest. */
  link(viewer: Viewer | undefined, receive: (update: Update) => void, has?: LogPlace): Link {
    const director = this.#director;
    if (viewer !== undefined && viewer !== 'public' && viewer !== 'all')
      checkSeat(viewer, director.play.persons.length);
    const connection = new Connection(director, viewer, receive, has);
    const commands = commandsOf(director, connection);
    director.connections.add(connection);
    if (!director.storing) director.send(connection);
    return {
      request: (command, args) =>
        director.inTurn(() => {
          const open = director.connections.has(connection) || command === 'record';
          return open && (commands[command] as (...values: readonly unknown[]) => unknown)(...args);
        }),
      close: () => void director.inTurn(() => director.connections.delete(connection)),
    };
  }

  /** Has a bot keep a person's seat until they say `comeBack`. */
  standIn(seat: number): Promise<void> {
    const director = this.#director;
    return director.inTurn(async () => {
      const { play } = director;
      if (!play.people.includes(seat) || play.person(seat).away) return;
      play.person(seat).away = true;
      const asks = play.asks.settled ? [] : play.asks.open.filter((ask) => ask.seat === seat);
      for (const ask of asks) await director.answerFor(ask);
      await (asks.length ? director.answered(asks, true) : director.tell());
    });
  }

  /** Deals the next round, if this one is over, with any change of who plays. */
  nextRound(changes?: Pick<TableConfig, 'opponents'>): Promise<void> {
    return this.#director.inTurn(() => this.#director.nextRound(changes));
  }

  /** Ends the round in a plugin's name. For a host that finds a fault itself, such as a loop. */
  abort(plugin: string, reason: string | Error): Promise<void> {
    return this.#director.abort(plugin, reason);
  }

  /** Stops the bots and the clocks for good. */
  close(): void {
    this.#director.close();
  }
}
