import { JobError, arenaMessages } from '@peachgarden/arena';
import { Threads, openQueue } from '@peachgarden/arena/node';
import type { JobProgress, RunOptions, Workers } from '@peachgarden/arena';
import { Translator } from '@peachgarden/engine';
import type { Message, Param } from '@peachgarden/engine';
import type { Context } from '../frame/command.js';
import { Failure } from '../frame/errors.js';
import { integerFlag } from '../frame/match-flags.js';
import type { RegistryFlags } from '../frame/registry.js';
import { version } from '../frame/version.js';
import type { Output } from '../terminal/output.js';
import { Progress } from '../terminal/progress.js';
import { MAX_WORKERS } from './flags.js';
import type { JobFlags, VersionFlags } from './flags.js';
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

/** Prints one of the arena's own messages. */
export function tell(err: Output, message: Message): void {
  err.line(new Translator(err.translator.locale, arenaMessages).text(message));
}

/** Calls back on Ctrl-C or a request to end, once: a second one ends the process. Gives a way to stop listening. */
export function onStop(stop: (signal: NodeJS.Signals) => void): () => void {
  const forget = (): void => void process.off('SIGINT', heard).off('SIGTERM', heard);
  const heard = (signal: NodeJS.Signals): void => (forget(), stop(signal));
  process.on('SIGINT', heard).on('SIGTERM', heard);
  return forget;
}

/** Runs one or more jobs where the command line says, showing progress. `note` goes beside the bar, and may change. */
export async function withWorkers<Result>(
  context: Context<JobFlags & RegistryFlags & VersionFlags>,
  work: (options: RunOptions) => Promise<Result>,
  note: Param | (() => Param) = '',
): Promise<Result> {
  const { registry, err, flags } = context;
  let bar: { readonly progress: Progress; readonly total: number; done: number } | undefined;
  const onProgress = ({ done, total }: JobProgress): void => {
    if (bar?.total !== total || done < bar.done) {
      bar?.progress.clear();
      bar = { progress: new Progress(err, total, done), total, done };
    }
    bar.progress.update((bar.done = done), typeof note === 'function' ? note() : note);
  };
  const notice = (message: Message): void => {
    bar?.progress.clear();
    tell(err, message);
  };
  let workers: Workers | undefined;
  let forget: (() => void) | undefined;
  try {
    const resume = flags.resume === undefined ? undefined : resumeFile(flags.resume);
    const onIdle = (address: string): void => {
      bar?.progress.clear();
      err.line({ key: 'cli.job.idle', params: { address } });
    };
    const onWait = (address: string, reason: string): void =>
      notice({ key: 'arena.queue.waiting', params: { address, reason } });
    const onReplay = (): void => notice({ key: 'arena.resume.replay', params: { path: resume?.name ?? '' } });
    const loaded = { ...flags, plugin: [...(flags.plugin ?? []), ...(flags.earlier ?? [])] };
    const code = (flags.resume ?? flags.queue) === undefined ? undefined : (await import('./code.js')).codeOf(loaded)();
    if (flags.queue === undefined) workers = threadsFor(context);
    else {
      const queue = (workers = await openQueue(registry, { url: flags.queue, version, code, onIdle, onWait }));
      // Withdraws the batches that are waiting, and then ends as it would with no handler.
      forget = onStop((signal) => void queue.close().finally(() => process.kill(process.pid, signal)));
    }
    return await work({ workers, resume, code, onReplay, onProgress });
  } catch (error) {
    throw asFailure(error);
  } finally {
    bar?.progress.clear();
    forget?.();
    await workers?.close();
  }
}
