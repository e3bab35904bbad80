import { JobError, Threads, openQueue } from '@peachgarden/arena';
import type { JobProgress, RunOptions, Workers } from '@peachgarden/arena';
import type { Param } from '@peachgarden/engine';
import type { Context } from '../frame/command.js';
import { Failure } from '../frame/errors.js';
import { integerFlag } from '../frame/match-flags.js';
import { version } from '../frame/version.js';
import { Progress } from '../terminal/progress.js';
import { MAX_WORKERS } from './flags.js';
import type { JobFlags } from './flags.js';
import { resumeFile } from './resume.js';

/** The threads that `--workers` asks for. */
export function threadsFor({ registry, flags }: Context<JobFlags>, always = false): Threads {
  const count = integerFlag('--workers', flags.workers, 1, MAX_WORKERS);
  return new Threads(registry, { entry: new URL('./job-thread.js', import.meta.url), setup: flags, count, always });
}

/** A job that was asked for rightly and could not be done exits with 1, not 2. */
export function asFailure(error: unknown): unknown {
  return error instanceof JobError ? new Failure(error.detail.key, error.detail.params, error.catalog) : error;
}

/** Runs one or more jobs where the command line says, showing progress. `note` goes beside the bar. */
export async function withWorkers<Result>(
  context: Context<JobFlags>,
  work: (options: RunOptions) => Promise<Result>,
  note: Param = '',
): Promise<Result> {
  const { registry, err, flags } = context;
  let bar: { readonly progress: Progress; readonly total: number; done: number } | undefined;
  const onProgress = ({ done, total }: JobProgress): void => {
    if (bar?.total !== total || done < bar.done) {
      bar?.progress.clear();
      bar = { progress: new Progress(err, total, done), total, done };
    }
    bar.progress.update((bar.done = done), note);
  };
  let workers: Workers | undefined;
  try {
    const resume = flags.resume === undefined ? undefined : resumeFile(flags.resume);
    const onIdle = (address: string): void => {
      bar?.progress.clear();
      err.line({ key: 'cli.job.idle', params: { address } });
    };
    workers =
      flags.queue === undefined
        ? threadsFor(context)
        : await openQueue(registry, { url: flags.queue, version, onIdle });
    return await work({ workers, resume, onProgress });
  } catch (error) {
    throw asFailure(error);
  } finally {
    bar?.progress.clear();
    await workers?.close();
  }
}
