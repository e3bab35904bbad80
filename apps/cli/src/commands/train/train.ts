import { BATCH_GAMES, parseWeights, train, trainingGames } from '@peachgarden/ai/training';
import { runJob } from '@peachgarden/arena';
import { InputError } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { readText } from '../../frame/files.js';
import { integerFlag, matchConfig } from '../../frame/match-flags.js';
import type { MatchFlags } from '../../frame/match-flags.js';
import { writeOutput } from '../../frame/outputs.js';
import type { JobFlags } from '../../jobs/flags.js';
import { withWorkers } from '../../jobs/with-workers.js';
import { clock, grouped } from '../../terminal/numbers.js';
import { selfPlayTask } from './task.js';

const MAX_GAMES = 100_000_000;

interface TrainFlags extends MatchFlags, JobFlags {
  readonly out?: string;
  readonly games?: string;
  readonly from?: string;
}

/** Trains on the worker threads, and writes the weights. */
export async function main(context: Context<TrainFlags>): Promise<void> {
  const { registry, out, flags } = context;
  const from = flags.from === undefined ? undefined : parseWeights(readText(flags.from));
  const config = {
    ...(await matchConfig(context, [])),
    from,
    games: integerFlag('--games', flags.games, 1, MAX_GAMES),
  };
  const game = registry.game(config.game).id;
  const path = flags.out;
  if (!path) throw new InputError('train.error.out');
  const { seed } = config;
  const games = trainingGames(registry, config);
  const start = performance.now();
  const weights = await withWorkers(context, ({ workers, onProgress }) =>
    train(registry, config, (lesson, count, add) => {
      if (lesson.played === 0 && !flags.json) {
        out.line({ key: 'train.start', params: { game: { key: `game.${game}.name` }, games: grouped(games), seed } });
      }
      return runJob(
        registry,
        {
          task: selfPlayTask,
          spec: lesson,
          batchSize: BATCH_GAMES,
          start: () => undefined,
          size: () => count,
          add: (_, evidence) => add(evidence),
        },
        { workers, onProgress: ({ done }) => onProgress?.({ done: lesson.played + done, total: games }) },
      );
    }),
  );
  writeOutput(path, `${JSON.stringify(weights, undefined, 2)}\n`);
  const seconds = (performance.now() - start) / 1000;
  const count = Object.keys(weights.terms).length;
  if (flags.json) return out.json({ game, seed, games, weights: count, out: path, seconds });
  out.line({ key: 'train.done', params: { count, path, time: clock(seconds) } });
  out.line({ key: 'train.use', params: { path } });
}
