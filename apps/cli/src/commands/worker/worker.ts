import { arenaMessages, serveQueue } from '@peachgarden/arena';
import type { BatchReport } from '@peachgarden/arena';
import { InputError, Translator } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import { version } from '../../frame/version.js';
import type { JobFlags } from '../../jobs/flags.js';
import { asFailure, threadsFor } from '../../jobs/with-workers.js';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Resolves on the first signal. A second one ends the process at once, as it would with no handler. */
function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}

/** Takes batches from the queue until it is stopped. */
export async function main(context: Context<JobFlags>): Promise<void> {
  const { registry, out, err, flags } = context;
  if (flags.queue === undefined) throw new InputError('worker.error.queue');
  const threads = threadsFor(context, true);
  const reasons = new Translator(err.translator.locale, arenaMessages);
  const totals = { batches: 0, refused: 0 };
  const onBatch = ({ task, batch, failure }: BatchReport): void => {
    totals[failure ? 'refused' : 'batches']++;
    if (failure) err.line(reasons.text(failure));
    if (batch) err.line({ key: 'worker.batch', params: { task, from: batch.from, last: batch.to - 1 } });
  };
  try {
    const service = await serveQueue(registry, { url: flags.queue, version, threads, onBatch });
    const stopped = stopRequested();
    err.line({ key: 'worker.ready', params: { address: service.address, threads: threads.count } });
    await stopped;
    err.line({ key: 'worker.stopping' });
    await service.close();
    if (flags.json) out.json(totals);
  } catch (error) {
    throw asFailure(error);
  } finally {
    await threads.close();
  }
}
