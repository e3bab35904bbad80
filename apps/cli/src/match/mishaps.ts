import type { Fault, Mishaps } from '@peachgarden/arena/mishaps';
import type { Match } from '@peachgarden/engine';
import { attempt } from '../frame/outputs.js';
import type { Output } from '../terminal/output.js';
import { playThrough } from './play-through.js';
import { saveFault } from './records.js';

/** A fault, with the file that reproduces it. There is none if it is `fickle` or could not be saved. */
export type ReportedFault = Omit<Fault, 'first'> & {
  readonly record?: string; /** The game did not fail when it was played again. */
  readonly fickle?: true;
};

/** Plays the game of a fault again, since a batch keeps no records, and saves it if it fails again. */
export async function reproduce(
  err: Output,
  job: { game: string; seed: number },
  match: Match,
  number: number,
): Promise<Pick<ReportedFault, 'record' | 'fickle'>> {
  if (!(await playThrough(match))?.aborted) return { fickle: true };
  let record: string | undefined;
  attempt(err, () => (record = saveFault(job, match, number)));
  return { record };
}

/** Says which opponents forfeited and which plugins failed, and why. */
export function reportMishaps(err: Output, { forfeits, forfeited }: Mishaps, faults: readonly ReportedFault[]): void {
  for (const { number, plugin, reason } of forfeits)
    err.line({ key: 'cli.job.forfeit', params: { number, plugin, reason } });
  if (forfeited) err.line({ key: 'cli.job.forfeits', params: { count: forfeited } });
  for (const { record, fickle, ...params } of faults) {
    err.line({ key: 'run.fault', params });
    if (record) err.line({ key: 'run.fault.saved', params: { path: record } });
    if (fickle) err.line({ key: 'run.fault.fickle' });
  }
}
