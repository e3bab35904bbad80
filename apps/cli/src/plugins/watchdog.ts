import { closeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { Loader } from '@peachgarden/authoring/source';
import { FAILED, Failure, report } from '../frame/errors.js';
import type { Output } from '../terminal/output.js';
import { beat, pulse } from './pulse.js';
import { LOOK, TICK_MS } from './watchdog-protocol.js';
import type { Watch } from './watchdog-protocol.js';

/** What lies below the loader on a stack only waits for an import to be compiled. */
const LOADER = /node_modules[\\/]jiti[\\/]/;

/**
 * Ends the process, with the file and line, if this thread stays in one of an author's files for `seconds` without a
 * turn of the event loop. Whatever plays for long must therefore let the loop turn, or `beat`, between picks.
 */
export function watchForLoops(loader: Loader, seconds: number, err: Output): void {
  // The first half of the wait needs no inspector, so an ordinary run never meets it.
  const watch: Watch = { pulse, ticks: (seconds * 1000) / TICK_MS / 2 };
  let [sightings, beats] = [0, 0];
  setInterval(beat, TICK_MS / 2).unref();

  // It is called on top of whatever is running, so its own stack shows the loop.
  const look = (): void => {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = Infinity;
    const where = loader.placeOf(new Error().stack?.split(LOADER)[0]);
    Error.stackTraceLimit = stackTraceLimit;
    // A slow built-in opponent passes through a plugin's code now and then, but is not found there every time.
    const latest = Atomics.load(pulse, 0);
    sightings = where && latest === beats ? sightings + 1 : 0;
    beats = latest;
    if (!where || sightings < watch.ticks) return;
    // The last listener, so that `play` has given the screen back by then.
    process.once('exit', () => {
      report(new Failure('cli.error.stuck', { where, seconds }), err);
      // Node would go on to say that it waits for a debugger.
      closeSync(2);
    });
    process.exit(FAILED);
  };
  Reflect.set(globalThis, LOOK, look);

  // A build of Node without the inspector plays on unwatched.
  new Worker(new URL('./watchdog-thread.js', import.meta.url), { workerData: watch })
    .on('error', () => undefined)
    .unref();
}
