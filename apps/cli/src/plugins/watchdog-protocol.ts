/** How often the watchdog's thread feels the pulse. */
export const TICK_MS = 100;

/** The name of the main thread's global function that looks at what it is doing. */
export const LOOK = 'peachgardenLook';

/** What the watchdog's thread is started with. */
export interface Watch {
  /** The main thread's. */
  readonly pulse: Int32Array;
  /** For how many ticks it may stand still before each further tick takes a look. */
  readonly ticks: number;
}
