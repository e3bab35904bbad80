// Carries on a save whose packs have been edited. A move that was played either stands as it was, or is taken back.
import { HUMAN, InputError, PASS, applyChoice, eventFor } from '@peachgarden/engine';
import type { MatchRecord, Registry } from '@peachgarden/engine';
import type { Edit } from '../protocol.js';
import { Play, skipPasses } from './play.js';
import type { Round, Save } from './save.js';

/** Where play goes on. */
export interface Carried {
  readonly play: Play;
  readonly effect: Edit['effect'];
  /** The round that was on the screen, if it is over and cannot be shown again. */
  readonly filed?: Round;
}

function fitting<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Throws `InputError` if the set-up itself no longer fits. */
export function carryOn(registry: Registry, { setup, progress, current, tail, scored }: Save): Carried {
  // The edit may have mended a fault, so the round goes on from the choice that met it.
  const faulted = current.outcome?.aborted !== undefined;
  const round = faulted ? { ...current, outcome: undefined } : current;
  const { events = [] } = JSON.parse(current.record ?? '{}') as Partial<MatchRecord>;
  const lines = events.slice(0, faulted ? -1 : undefined).map((event) => JSON.stringify(eventFor(event, 'all')));
  const firstChange = ({ match }: Play): number => {
    const now = match.events('all').map((event) => JSON.stringify(event));
    const at = now.findIndex((line, index) => line !== lines[index]);
    return at < 0 ? now.length : at;
  };
  const stands = (play: Play): boolean => {
    const { length } = play.match.events('all');
    if (faulted) return firstChange(play) >= Math.min(length, lines.length);
    return !current.record || (length === lines.length && firstChange(play) === length);
  };

  for (const picks of faulted ? [[]] : [tail, tail.filter((action) => action === PASS)]) {
    const play = fitting(() => Play.resume(registry, setup, progress, round, picks));
    if (play && stands(play)) return { play, effect: 'kept' };
  }
  if (scored && !faulted) return { play: new Play(registry, setup, scored), effect: 'filed', filed: current };

  const trial = fitting(() => new Play(registry, setup, progress, round));
  if (!trial) return { play: new Play(registry, setup, progress), effect: 'dealt' };
  const starts: number[] = [];
  fitting(() =>
    round.choices.forEach((choice, index) => {
      starts.push(skipPasses(trial.match).events('all').length);
      applyChoice(trial.match, choice, index + 1);
    }),
  );
  skipPasses(trial.match);
  // A change on the first line of a choice may be a line that the choice before has lost.
  const change = firstChange(trial);
  const suspects = round.choices.slice(0, starts.findLastIndex((start) => start < change) + 1);
  const watched = !setup.opponents.includes(HUMAN);
  const kept = suspects.findLastIndex(({ seat }) => watched || setup.opponents[seat] === HUMAN);
  const choices = suspects.slice(0, Math.max(0, kept));
  return { play: Play.resume(registry, setup, progress, { ...round, choices, outcome: undefined }), effect: 'undone' };
}
