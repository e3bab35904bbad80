import { playGames } from '@peachgarden/arena';
import type { GamesConfig } from '@peachgarden/arena';
import type { Scoreboard } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import type { JobFlags } from '../../jobs/flags.js';
import { noteForfeits } from '../../jobs/measure.js';
import { withWorkers } from '../../jobs/with-workers.js';
import type { Faults } from './faults.js';

/** Plays many games without records, showing progress. An aborted game is noted, and the batch goes on. */
export async function playBatch(
  context: Context<JobFlags>,
  config: Omit<GamesConfig, 'games'>,
  games: number,
  faults: Faults,
): Promise<Scoreboard> {
  const { scoreboard, mishaps } = await withWorkers(context, (options) =>
    playGames(context.registry, { ...config, games }, options),
  );
  for (const fault of mishaps.aborts) faults.add(fault);
  noteForfeits(context, mishaps);
  return scoreboard;
}
