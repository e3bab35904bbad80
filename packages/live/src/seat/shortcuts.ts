import type { Action } from '@peachgarden/engine';
import type { Update } from './protocol.js';
import type { Seat } from './seat.js';

/** The answers that a person would rather not be asked for. The table is never told of them. */
export interface Shortcuts {
  /** Passes the chance to respond to a trick of one's own. */
  readonly passOwn?: boolean;
  /** Accepts a skill that costs nothing. */
  readonly acceptFree?: boolean;
}

/** Where other people are watching, an answer takes as long as a person's might. */
const READING_MS = { least: 700, spread: 900 };

/** The pick that the shortcuts make for an update's ask, if they cover it. */
export function shortcutFor({ ask, view, viewer }: Update, { passOwn, acceptFree }: Shortcuts): Action | undefined {
  if (!ask || ask.drafted || view.shape !== 'table') return undefined;
  if (passOwn && view.prompt?.topic !== undefined && view.resolving.at(-1)?.user === viewer) return 'pass';
  return acceptFree ? ask.free : undefined;
}

/**
 * Answers for a seat as its person would. A brief chance to respond is left to run out, as when they do nothing, so
 * it lasts as long as ever. Returns the way to stop.
 */
export function takeShortcuts(seat: Seat, chosen: () => Shortcuts): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest: number | undefined;
  const stop = seat.listen((update) => {
    const { ask, opponents } = update;
    const action = ask?.brief ? undefined : shortcutFor(update, chosen());
    const id = action === undefined ? undefined : ask?.id;
    if (id === latest) return;
    latest = id;
    clearTimeout(timer);
    if (id === undefined || action === undefined) return;
    const watched = opponents.indexOf('human') !== opponents.lastIndexOf('human');
    // After a failure, such as a lost connection, the next update tries again.
    const answer = (): unknown => seat.pick(id, action).catch(() => (latest = undefined));
    timer = setTimeout(answer, watched ? READING_MS.least + Math.random() * READING_MS.spread : 0);
  });
  return () => {
    clearTimeout(timer);
    stop();
  };
}
