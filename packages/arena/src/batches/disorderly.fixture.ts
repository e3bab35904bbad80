import { Random } from '@peachgarden/engine';
import type { Registry } from '@peachgarden/engine';
import type { CheckpointStore } from './checkpoint.js';
import type { Workers } from './job.js';
import { ThisThread } from './this-thread.js';

const throughJson = <T>(data: T): T => JSON.parse(JSON.stringify(data)) as T;

/** Workers for tests: batches travel as JSON, claim any pace and finish in any order. They die after `lifetime` batches. */
export function disorderly(registry: Registry, seed: number, lifetime = Infinity): Workers {
  const random = new Random(seed);
  const capacity = 1 + random.below(6);
  return {
    batchSeconds: 1,
    capacity: () => capacity,
    async run(order) {
      if (lifetime-- <= 0) throw new Error('The workers died.');
      const { result } = await new ThisThread(registry).run({ ...order, spec: throughJson(order.spec) });
      await new Promise((resolve) => setTimeout(resolve, random.below(4)));
      return { result: throughJson(result), seconds: random.fraction() * 0.3 };
    },
    close: () => Promise.resolve(),
  };
}

/** A checkpoint store in memory. */
export function memoryStore(text?: string): CheckpointStore & { text: string | undefined } {
  return {
    name: 'the store',
    text,
    read() {
      return this.text;
    },
    write(written) {
      this.text = written;
    },
  };
}
