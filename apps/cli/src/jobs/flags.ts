import type { Flag } from '../frame/command.js';
import { matchFlag, matchFlags } from '../frame/match-flags.js';
import type { MatchFlags } from '../frame/match-flags.js';
import type { RegistryFlags } from '../frame/registry.js';

/** The most threads that `--workers` starts. */
export const MAX_WORKERS = 256;

/** The options that say where a long job runs, one by one, for a command that takes only some. */
export const jobFlag = {
  workers: { usage: '--workers <n>', help: 'cli.flag.workers' },
  resume: { usage: '--resume <file>', help: 'cli.flag.resume', output: 'reread' },
  queue: { usage: '--queue <url>', help: 'cli.flag.queue' },
} as const satisfies Record<string, Flag>;

/** All the options that say where a long job runs. None of them changes its result. */
export const jobFlags: readonly Flag[] = Object.values(jobFlag);

/** The values of `jobFlags`. */
export interface JobFlags {
  readonly workers?: string;
  readonly resume?: string;
  readonly queue?: string;
}

/** What `balance --against` loads apart from the `--plugin`s: the paths of earlier versions, or none for the built-in ones. */
export interface VersionFlags {
  readonly earlier?: readonly string[];
}

/** The options of a command that measures something, given the help for its `--games` and `--opponents`. */
export function measureFlags(command: string): Flag[] {
  return [
    { usage: '--opponents <a,b>', help: `${command}.flag.opponents` },
    { usage: '--games <n>', help: `${command}.flag.games` },
    ...matchFlags.filter((flag) => flag !== matchFlag.opponents),
    { usage: '--csv <file>', help: 'cli.flag.csv', output: true },
    ...jobFlags,
    { usage: '--number <n>', help: 'run.flag.number' },
    { usage: '--record <file>', help: 'cli.flag.record-number', output: true },
  ];
}

/** The values of `measureFlags`. */
export interface MeasureFlags extends MatchFlags, JobFlags, RegistryFlags {
  readonly games?: string;
  readonly csv?: string;
  readonly number?: string;
  readonly record?: string;
}
