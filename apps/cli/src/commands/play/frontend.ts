import type { Seat } from '@peachgarden/live';
import type { Generals } from '../../views/reference.js';

/** Thrown out of any wait when the person leaves. */
export class Quit extends Error {
  constructor(readonly signal?: NodeJS.Signals) {
    super('The player left.');
  }
}

/** All that a front end knows of a table, which may be in this process or far away. */
export interface Place {
  readonly seat: Seat;
  /** For their kingdoms, which no view holds. */
  readonly players: Generals;
}

/** How people see and answer a seat. Its updates may come at any time. */
export interface Frontend {
  /** Plays until it is interrupted or the people leave, and throws that reason. */
  run(): Promise<never>;
  /** Ends the current wait, or the next. */
  interrupt(reason: Error): void;
  close(): void;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a front end until the people leave. However the process ends, the terminal is given back and `left` is called. */
export async function attend(frontend: Frontend, left: () => void): Promise<number | undefined> {
  const leave = (): void => {
    frontend.close();
    left();
  };
  process.once('exit', leave);
  for (const signal of SIGNALS) process.once(signal, () => frontend.interrupt(new Quit(signal)));
  try {
    return await frontend.run();
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    return error.signal && 128 + process.getBuiltinModule('node:os').constants.signals[error.signal];
  } finally {
    process.off('exit', leave);
    leave();
  }
}
