import type { Message } from '@peachgarden/engine/text';
import type { Frame } from '../protocol.js';

/** The speeds on offer, as multiples of the usual one. */
export const SPEEDS = { slow: 0.5, normal: 1, fast: 2.5, instant: Infinity } as const;

/** How fast bots move. */
export type Speed = keyof typeof SPEEDS;

const BOARD_MOVE_MS = 650;
const FIRST_LINE_MS = 400;
const FURTHER_LINE_MS = 90;
/** Added when somebody is aimed at, hurt or healed, which matters more than a draw or a discard. */
const NEWS_MS = 200;
const LONGEST_MS = 900;
/** Room for the opponents who can respond to think it over. */
const WINDOW_MS = 400;
const LONGEST_WINDOW_MS = 2000;
/** How much longer than the slowest recent response a chance to respond lasts, and how many count as recent. */
const MARGIN = 1.25;
const REMEMBERED = 40;

/** The share of a pause in which bots may think. The rest is for saving their move and sending it, on a slow device. */
const THINKING = 0.6;

/** Whether a frame is for someone who must not learn what the bots hold. */
export function hides({ secrets, viewer }: Frame): boolean {
  return secrets && viewer !== 'all';
}

/** Whether a frame shows a chance to respond, at a table where someone plays who must not learn who could take it. */
function guarded(frame: Frame): boolean {
  const { view } = frame;
  return hides(frame) && view.shape === 'table' && (view.window !== undefined || view.resolving.length > 0);
}

function reading(events: readonly Message[]): number {
  const news = events.some(({ params }) => params?.targets !== undefined || params?.amount !== undefined);
  return Math.min(LONGEST_MS, FIRST_LINE_MS + FURTHER_LINE_MS * Math.max(0, events.length - 1) + (news ? NEWS_MS : 0));
}

/** How long each frame stays up before the bots' next one. Bots think during that time, not after it. */
export class Pace {
  speed: Speed = 'normal';
  /** How long each recent chance to respond lasted, if it outlasted its pause; otherwise 0. */
  #overruns: number[] = [];

  /** In milliseconds. It follows from what everyone can see, and no speed shortens a chance to respond below its floor. */
  pauseAfter(frame: Frame): number {
    const pause = (frame.view.shape === 'table' ? reading(frame.log.events) : BOARD_MOVE_MS) / SPEEDS[this.speed];
    if (!guarded(frame) || this.speed === 'instant') return pause;
    return Math.max(pause, WINDOW_MS, Math.min(LONGEST_WINDOW_MS, MARGIN * Math.max(0, ...this.#overruns)));
  }

  /** The milliseconds that all the bots have between them, once some of a frame's pause has passed; no limit if it hides nothing. */
  thinking(frame: Frame, passed: number): number | undefined {
    if (!hides(frame) || this.speed === 'instant') return undefined;
    return Math.max(0, THINKING * this.pauseAfter(frame) - passed);
  }

  /**
   * Notes how long the bots took to follow a frame. If one ignored its time limit and outlasted a chance to respond, the
   * next ones all last longer, so that the wait stops telling. Thinking that fitted was not seen, and leaves no trace.
   */
  took(frame: Frame, time: number): void {
    if (!guarded(frame) || this.speed === 'instant') return;
    const seen = time > this.pauseAfter(frame) ? time : 0;
    this.#overruns = [...this.#overruns, seen].slice(-REMEMBERED);
  }
}
