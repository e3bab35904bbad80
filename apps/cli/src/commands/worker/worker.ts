import { serveQueue } from '@peachgarden/arena/node';
import type { BatchReport } from '@peachgarden/arena/node';
import { InputError } from '@peachgarden/engine';
import type { Context } from '../../frame/command.js';
import type { RegistryFlags } from '../../frame/registry.js';
import { version } from '../../frame/version.js';
import { codeOf } from '../../jobs/code.js';
import type { JobFlags } from '../../jobs/flags.js';
import { asFailure, onStop, tell, threadsFor } from '../../jobs/with-workers.js';

/** Takes batches from the queue until it is stopped. */
export async function main(context: Context<JobFlags & RegistryFlags>): Promise<void> {
  const { registry, out, err, flags } = context;
  if (flags.queue === undefined) throw new InputError('worker.error.queue');
  const threads = threadsFor(context, true);
  const totals = { batches: 0, refused: 0 };
  const onBatch = ({ task, batch, failure }: BatchReport): void => {
    totals[failure ? 'refused' : 'batches']++;
    if (failure) tell(err, failure);
    if (batch) err.line({ key: 'worker.batch', params: { task, from: batch.from, last: batch.to - 1 } });
  };
  const onWait = (address: string, reason: string): void =>
    tell(err, { key: 'arena.queue.waiting', params: { address, reason } });
  try {
    const service = await serveQueue(registry, {
      url: flags.queue,
      version,
      threads,
      code: codeOf(flags),
      onBatch,
      onWait,
    });
    const stopped = new Promise<undefined>((resolve) => onStop(() => resolve(undefined)));
    err.line({ key: 'worker.ready', params: { address: service.address, threads: threads.count } });
    const failure = await Promise.race([stopped, service.failed]);
    if (!failure) err.line({ key: 'worker.stopping' });
    await service.close();
    if (failure) throw failure;
    if (flags.json) out.json(totals);
  } catch (error) {
    throw asFailure(error);
  } finally {
    await threads.close();
  }
}
