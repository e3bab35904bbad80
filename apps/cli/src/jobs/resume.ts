import { existsSync } from 'node:fs';
import { savedJob } from '@peachgarden/arena';
import type { CheckpointStore } from '@peachgarden/arena';
import { readText } from '../frame/files.js';
import type { MatchFlags } from '../frame/match-flags.js';
import { writeOutput } from '../frame/outputs.js';
import type { JobFlags } from './flags.js';

/** The file of `--resume`. */
export function resumeFile(path: string): CheckpointStore {
  return {
    name: path,
    read: () => (existsSync(path) ? readText(path) : undefined),
    write: (text) => writeOutput(path, text),
  };
}

/** A command with no `--seed` picks a new one each time. To go on, it must have the one that it picked before. */
export function withSavedSeed<Config extends { readonly seed: number }>(
  flags: JobFlags & MatchFlags,
  config: Config,
): Config {
  if (flags.resume === undefined || flags.seed !== undefined) return config;
  return { ...config, seed: savedJob(resumeFile(flags.resume))?.seed ?? config.seed };
}
