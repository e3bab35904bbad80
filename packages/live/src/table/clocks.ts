import type { OpenAsk } from './asks.js';
import { WINDOW_MS } from './pace.js';
import type { Play } from './play.js';

/** Coarse, so that an update does not tell how long the table took to make it. */
const TICK_MS = 100;

/** Whether an ask passes by itself after one short, fixed time. `paced` is false at a table with no pauses. */
export function isBrief({ asks, options, alone }: Play, ask: OpenAsk, paced: boolean): boolean {
  const brief = paced && !alone && !options.shared && (options.responses ?? 'brief') === 'brief';
  return brief && !ask.waited && asks.window?.response === true;
}

/** Starts the clock of every ask that has none yet, and gives the milliseconds until the first runs out. */
export function startClocks(play: Play, paced: boolean): number {
  const { asks, options } = play;
  const now = performance.now();
  const full = 1000 * (options.clock?.[asks.window?.response ? 'respond' : 'play'] ?? Infinity);
  const open = asks.settled ? [] : asks.open;
  return Math.min(...open.map((ask) => (ask.deadline ??= now + (isBrief(play, ask, paced) ? WINDOW_MS : full)))) - now;
}

export function timeLeft(ask: OpenAsk | undefined): { timeLeft?: number } {
  const left = (ask?.deadline ?? Infinity) - performance.now();
  return left === Infinity ? {} : { timeLeft: Math.max(0, Math.round(left / TICK_MS) * TICK_MS) };
}
