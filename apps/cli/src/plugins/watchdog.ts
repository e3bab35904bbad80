import { closeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { FAILED, Failure, report } from '../frame/errors.js';
import type { Output } from '../terminal/output.js';
import { stackPlace } from './locate.js';
import type { Source } from './source.js';
import { LOOK, TICK_MS } from './watchdog-protocol.js';
import type { Watch } from './watchdog-protocol.js';

/** A slow built-in opponent passes through a plugin's code now and then, but is not found there every time. */
const SIGHTINGS = 8;

/**
 * Ends the process, with the file and line, if this thread stays in one of an author's files for `seconds` without a
 * turn of the event loop. Whatever plays for long must therefore let the loop turn between picks.
 */
export function watchForLoops(sources: ReadonlyMap<string, Source>, seconds: number, err: Output): void {
  const pulse = new Int32Array(new SharedArrayBuffer(4));
  let sightings = 0;
  setInterval(() => {
    sightings = 0;
    Atomics.add(pulse, 0, 1);
  }, TICK_MS / 2).unref();

  // It is called on top of whatever is running, so its own stack shows the loop.
  const look = (): void => {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 100;
    const where = stackPlace(new Error().stack ?? '', sources.keys());
    Error.stackTraceLimit = stackTraceLimit;
    sightings = where ? sightings + 1 : 0;
    if (!where || sightings < SIGHTINGS) return;
    // The last listener, so that `play` has given the screen back by then.
    process.once('exit', () => {
      report(new Failure('cli.error.stuck', { where, seconds }), err);
      // Node would go on to say that it waits for a debugger.
      closeSync(2);
    });
    process.exit(FAILED);
  };
  Reflect.set(globalThis, LOOK, look);

  const workerData: Watch = { pulse, ticks: (seconds * 1000) / TICK_MS };
  // A build of Node without the inspector plays on unwatched.
  new Worker(new URL('./watchdog-thread.js', import.meta.url), { workerData }).on('error', () => undefined).unref();
}
