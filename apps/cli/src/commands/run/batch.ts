import { playGames } from '@peachgarden/arena';
import type { GamesConfig, GamesResult } from '@peachgarden/arena';
import type { Context } from '../../frame/command.js';
import type { JobFlags } from '../../jobs/flags.js';
import { withWorkers } from '../../jobs/with-workers.js';

/** Plays many games without records, showing progress. It is a module apart, so that a single game loads no arena. */
export function playBatch(context: Context<JobFlags>, config: GamesConfig): Promise<GamesResult> {
  return withWorkers(context, (options) => playGames(context.registry, config, options));
}
