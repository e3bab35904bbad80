import type { Message } from '@peachgarden/engine';
import { SPEEDS } from '../seat/protocol.js';
import type { Pace } from '../seat/protocol.js';

const BOARD_MOVE_MS = 650;
const FIRST_LINE_MS = 400;
const FURTHER_LINE_MS = 90;
/** Added when somebody is aimed at, hurt or healed, which matters more than a draw or a discard. */
const NEWS_MS = 200;
const LONGEST_MS = 900;
/** Room for the bots that can respond to think it over. No speed shortens it. */
const RESPONSE_MS = 400;
/** Bots that outlast a pause lengthen the next ones by this much of their time, up to a limit: a device may have slept. */
const OVERRUN = { margin: 1.25, remembered: 50, longestMs: 15_000 };
const THINKING_MS = { open: 2000, secrets: 250 };

/** How long people have in a brief window. */
export const WINDOW_MS = 3000;

/** The public facts that a pause follows from. */
export interface Moment {
  readonly secrets: boolean;
  /** Someone plays who must not learn what the bots could have done. */
  readonly guarded: boolean;
  /** Nothing is resolving. */
  readonly quiet: boolean;
  /** The lines that came with it. */
  readonly news: readonly Message[];
}

function reading(lines: readonly Message[]): number {
  const news = lines.some(({ params }) => params?.targets !== undefined || params?.amount !== undefined);
  return Math.min(LONGEST_MS, FIRST_LINE_MS + FURTHER_LINE_MS * Math.max(0, lines.length - 1) + (news ? NEWS_MS : 0));
}

/** Milliseconds for which a moment stays up before the bots' next one. They think during that time, not after it. */
export function pauseAfter({ secrets, guarded, quiet, news }: Moment, pace: Pace): number {
  const pause = (secrets ? reading(news) : BOARD_MOVE_MS) / SPEEDS[pace];
  return pause && guarded && !quiet ? Math.max(pause, RESPONSE_MS) : pause;
}

/**
 * Milliseconds for a bot's next pick, when `elapsed` of the pause have gone. Each takes half of what is left at most,
 * so that any number of them fit, on a slow device too.
 */
export function thinkingTime(moment: Moment, pace: Pace, elapsed: number): number | undefined {
  if (pace === 'none') return undefined;
  const most = THINKING_MS[moment.secrets ? 'secrets' : 'open'];
  const pause = pauseAfter(moment, pace);
  return pause && moment.guarded ? Math.min(most, Math.max(0, pause - elapsed) / 2) : most;
}

/** Hides bots that ignore their time limit: every pause in which they could respond outlasts their latest moves. */
export class Overruns {
  #latest: number[] = [];

  /** Notes how long the bots took over the pause after a moment. */
  note(moment: Moment, pace: Pace, milliseconds: number): void {
    const pause = pauseAfter(moment, pace);
    this.#latest = [...this.#latest.slice(1 - OVERRUN.remembered), pause && milliseconds > pause ? milliseconds : 0];
  }

  /** The least that the pause after a moment may last, at a pace that has pauses. */
  floor({ guarded, quiet }: Moment): number {
    return guarded && !quiet ? Math.min(OVERRUN.longestMs, OVERRUN.margin * Math.max(0, ...this.#latest)) : 0;
  }
}
