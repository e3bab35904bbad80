import type { Message } from '@peachgarden/engine';
import { COMMANDS } from './protocol.js';
import type { Commands, Update } from './protocol.js';

/** Each command, answered later. */
export type Requests = {
  readonly [Name in keyof Commands]: (...args: Parameters<Commands[Name]>) => Promise<ReturnType<Commands[Name]>>;
};

/** A place at a table, whether that is in this thread, in a worker or on a server. */
export interface Seat extends Requests {
  /** The seat whose cards it sees. An onlooker has none. */
  readonly seat: number | undefined;
  /** The present state, with the whole log. */
  readonly present: Update | undefined;
  /** Gives the listener the present state at once, and then every update. Returns the way to stop. */
  listen(listener: (update: Update) => void): () => void;
  /** Leaves the table, which goes on. */
  close(): void;
}

/** The way from a seat to its table. */
export interface Link {
  request(command: keyof Commands, args: readonly unknown[]): Promise<unknown>;
  close(): void;
}

/** One listener's mistake must not stop the table or the other listeners, and must not go unseen. */
function deliver(listener: (update: Update) => void, update: Update): void {
  try {
    listener(update);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

/** Makes a seat over any transport. `connect` is given the function to call with each update. */
export function createSeat(connect: (receive: (update: Update) => void) => Link): Seat {
  const listeners = new Set<(update: Update) => void>();
  let present: Update | undefined;
  const link = connect((update) => {
    const earlier: readonly Message[] = present?.log ?? [];
    const same = update.from === earlier.length && !update.log.length;
    present = { ...update, from: 0, log: same ? earlier : [...earlier.slice(0, update.from), ...update.log] };
    for (const listener of [...listeners]) if (listeners.has(listener)) deliver(listener, update);
  });
  const requests = COMMANDS.map((command) => [command, (...args: unknown[]) => link.request(command, args)]);
  return {
    ...(Object.fromEntries(requests) as Requests),
    get seat() {
      return typeof present?.viewer === 'number' ? present.viewer : undefined;
    },
    get present() {
      return present;
    },
    listen(listener) {
      listeners.add(listener);
      if (present) deliver(listener, present);
      return () => void listeners.delete(listener);
    },
    close() {
      listeners.clear();
      link.close();
    },
  };
}
