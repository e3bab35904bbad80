import type { Fault, Mishaps } from '@peachgarden/arena/mishaps';
import type { Match } from '@peachgarden/engine';
import type { Output } from '../terminal/output.js';
import { playThrough } from './play-through.js';
import { saveFault } from './records.js';

/** A fault, with the file that reproduces it. There is none if the game did not fail again. */
export type ReportedFault = Omit<Fault, 'first'> & { readonly record?: string };

/** Plays the game of a fault again, since a batch keeps no records, and saves it if it fails again. */
export async function reproduce(
  job: { game: string; seed: number },
  match: Match,
  number: number,
): Promise<string | undefined> {
  return (await playThrough(match))?.aborted && saveFault(job, match, number);
}

/** Says which opponents forfeited and which plugins failed, and why. */
export function reportMishaps(err: Output, { forfeits, forfeited }: Mishaps, faults: readonly ReportedFault[]): void {
  for (const { number, plugin, reason } of forfeits)
    err.line({ key: 'cli.job.forfeit', params: { number, plugin, reason } });
  if (forfeited) err.line({ key: 'cli.job.forfeits', params: { count: forfeited } });
  for (const { record, ...params } of faults) {
    err.line({ key: 'run.fault', params });
    err.line(record ? { key: 'run.fault.saved', params: { path: record } } : { key: 'run.fault.fickle' });
  }
}
