/**
 * A plugin with an opponent `slow`, which plays at random. It waits PAUSE milliseconds at the start of each game, so that
 * a job is long without using a processor, and writes its thread to the file TRACE. Both come from the environment.
 */
export const SLOW_PLUGIN = `import { appendFileSync } from 'node:fs';
import { threadId } from 'node:worker_threads';
import { defineOpponent } from 'peachgarden';

export const slow = defineOpponent({
  id: 'slow',
  text: { en: { name: 'Slow' } },
  create() {
    const { PAUSE = 0, TRACE } = process.env;
    if (TRACE) appendFileSync(TRACE, threadId + '\\n');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(PAUSE));
    return { choose: ({ random, actions }) => random.pick(actions) };
  },
});
`;

/** A command's JSON without the one field that differs from run to run. */
export function withoutTime(result: object): object {
  return { ...result, seconds: undefined };
}
