// Carries on a save whose plugins have been edited. A move that was played either stands as it was, or is taken back.
import { HUMAN, InputError, PASS, applyChoice, onlyPass, resumeMatch } from '@peachgarden/engine';
import type { Match, Registry } from '@peachgarden/engine';
import { Round } from './round.js';
import type { TableSave } from './save.js';

/** The round stands as played; it was taken back some moves; it is dealt afresh; or it was over, and the next is dealt. */
export type Effect = 'kept' | 'undone' | 'dealt' | 'filed';

function fitting<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function skipPasses(match: Match): Match {
  while (!match.drafted && onlyPass(match.actions())) match.apply(PASS);
  return match;
}

/** A save that fits the plugins as they are now. Its log, if it has one, says what must not change. */
export function fitSave(registry: Registry, save: TableSave): { readonly save: TableSave; readonly effect: Effect } {
  const { config, progress, scored, earlier, round } = save;
  if (!round) return { save, effect: 'kept' };
  // The edit may have mended a fault, so the round goes on from the choice that met it.
  const faulted = round.record.outcome?.aborted !== undefined;
  const record = faulted ? { ...round.record, outcome: undefined } : round.record;
  const lines = record.events.slice(0, faulted ? -1 : undefined).map((event) => JSON.stringify(event));
  const firstChange = (match: Match): number => {
    const now = match.record().events.map((event) => JSON.stringify(event));
    const at = now.findIndex((line, index) => line !== lines[index]);
    return at < 0 ? now.length : at;
  };
  const stands = (match: Match): boolean => {
    const { length } = match.events('all');
    if (faulted) return firstChange(match) >= Math.min(length, lines.length);
    return !lines.length || (length === lines.length && firstChange(match) === length);
  };

  const same = faulted ? { ...round, record, passes: 0 } : round;
  if (fitting(() => stands(Round.restore(registry, same, {}).match)))
    return { save: { ...save, round: same }, effect: 'kept' };

  const people = save.people.map((person) => ({ ...person, muted: undefined }));
  const anew = { ...save, round: undefined, asks: [], people: people.map((person) => ({ ...person, marks: {} })) };
  if (scored && !faulted) {
    const filed = [...earlier, { round: progress.scoreboard.games, record }];
    return { save: { ...anew, progress: scored, earlier: filed }, effect: 'filed' };
  }

  const blank = { ...record, choices: [], events: [], outcome: undefined };
  const trial = fitting(() => resumeMatch(registry, blank, { live: true }));
  if (!trial) return { save: anew, effect: 'dealt' };
  const starts: number[] = [];
  fitting(() =>
    record.choices.forEach((choice, index) => {
      starts.push(skipPasses(trial).events('all').length);
      applyChoice(trial, choice, index + 1);
    }),
  );
  // A change on the first line of a choice may be a line that the choice before has lost.
  const change = firstChange(skipPasses(trial));
  const suspects = record.choices.slice(0, starts.findLastIndex((start) => start < change) + 1);
  const { opponents = [] } = config;
  const kept = suspects.findLastIndex(({ seat }) => !opponents.includes(HUMAN) || opponents[seat] === HUMAN);
  const undone = { ...round, record: { ...blank, choices: suspects.slice(0, Math.max(0, kept)) }, passes: 0 };
  return { save: { ...save, round: undone, asks: [], people }, effect: 'undone' };
}
