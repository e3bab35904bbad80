import type { Message, Registry } from '@peachgarden/engine';
import { JobError } from '../errors.js';
import { arenaTasks } from '../jobs/tasks.js';
import type { Delivery, Order, Task } from './job.js';
import { ThisThread } from './this-thread.js';

/** An order as it is sent to a thread, with its task by id. */
export type ThreadOrder = Omit<Order, 'task'> & { readonly task: string; readonly setup: unknown };

/** A thread's answer. An error loses its class on the way, so a refusal travels as a message. */
export type ThreadReply = Delivery | { readonly failure: Message };

type Build<Setup> = (setup: Setup) => Registry | Promise<Registry>;
type Server = (order: unknown) => Promise<unknown>;

/**
 * Makes the default export of the module that `Threads` loads. `build` is called once on each thread, and must give
 * the same plugins as the calling thread has.
 */
export function serveBatches<Setup>(build: Build<Setup>): Server {
  return serveTasks(build, []);
}

/** As `serveBatches`, with more tasks than the arena's own. */
export function serveTasks<Setup>(build: Build<Setup>, tasks: readonly Task[]): Server {
  let worker: Promise<ThisThread> | undefined;
  return async (message): Promise<ThreadReply> => {
    const order = message as ThreadOrder;
    try {
      const task = [...arenaTasks, ...tasks].find(({ id }) => id === order.task);
      if (!task) throw new JobError('arena.error.task', { task: order.task });
      worker ??= Promise.resolve(build(order.setup as Setup)).then((registry) => new ThisThread(registry));
      return await (await worker).run({ ...order, task });
    } catch (error) {
      if (error instanceof JobError) return { failure: error.detail };
      throw error;
    }
  };
}
