import type { Frame } from '../protocol.js';

/** The speeds on offer, as multiples of the usual one. */
export const SPEEDS = { slow: 0.5, normal: 1, fast: 2.5, instant: Infinity } as const;

/** How fast bots move. */
export type Speed = keyof typeof SPEEDS;

const BOARD_MOVE_MS = 650;
const FIRST_LINE_MS = 600;
const FURTHER_LINE_MS = 150;
const LONGEST_MS = 1200;
/** Room for the opponents who can respond to think it over. */
const WINDOW_MS = 520;

/** Whether a frame shows a chance to respond, at a table where someone plays who must not learn who could take it. */
export function guarded({ view, secrets, viewer }: Frame): boolean {
  return (
    secrets && viewer !== 'all' && view.shape === 'table' && (view.window !== undefined || view.resolving.length > 0)
  );
}

/**
 * The milliseconds for which a frame stays up before the bots' next one. It follows from what everyone can see. Bots
 * think during this time, not after it, and at any speed a chance to respond keeps enough of it to cover their thinking.
 */
export function pauseAfter(frame: Frame, speed: Speed): number {
  const lines = Math.max(1, frame.log.events.length);
  const reading = Math.min(LONGEST_MS, FIRST_LINE_MS + FURTHER_LINE_MS * (lines - 1));
  const pause = (frame.view.shape === 'table' ? reading : BOARD_MOVE_MS) / SPEEDS[speed];
  return guarded(frame) && speed !== 'instant' ? Math.max(pause, WINDOW_MS) : pause;
}
