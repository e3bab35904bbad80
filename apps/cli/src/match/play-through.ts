import { setImmediate } from 'node:timers/promises';
import type { Match, Outcome } from '@peachgarden/engine';

const SLICE_MS = 100;

let pausedAt = Date.now();

/** Plays a match between opponents. Now and then it calls `onPause` and lets the event loop turn, for the watchdog. */
export async function playThrough(match: Match, onPause?: () => void): Promise<Outcome | undefined> {
  for (let stepped; (stepped = match.step());) {
    if (stepped !== true) await stepped;
    if (Date.now() - pausedAt < SLICE_MS) continue;
    onPause?.();
    await setImmediate();
    pausedAt = Date.now();
  }
  return match.outcome;
}
