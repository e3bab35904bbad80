import { advise } from '@peachgarden/ai/coach';
import type { Advice } from '@peachgarden/ai/coach';
import type { Decision } from '@peachgarden/engine';
import type { Play } from './play.js';

/** The person who asked is willing to wait longer than a table waits for a bot. */
const THINKING_MS = 2000;

/** The coach's advice for the seat to move, from what that seat knows. */
export function hint({ match, series }: Play): Advice {
  const known = match.decision();
  const decision: Decision = {
    seat: known.seat,
    actions: known.actions,
    random: known.random,
    timeLimit: THINKING_MS,
    view: () => known.view(),
    events: (from) => known.events(from),
    imagine: (random, guess) => known.imagine(random, guess),
  };
  return advise(decision, series.game);
}
