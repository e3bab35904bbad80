// Only the inspector, from another thread, can make the main thread answer while it is inside a loop.
import { Session } from 'node:inspector';
import { workerData } from 'node:worker_threads';
import { LOOK, TICK_MS } from './watchdog-protocol.js';
import type { Watch } from './watchdog-protocol.js';

const { pulse, ticks } = workerData as Watch;
let [beats, still, asking] = [0, 0, false];

// Ticks are counted, not timed, so that a process that was suspended is not taken for a stuck one.
setInterval(() => {
  const latest = Atomics.load(pulse, 0);
  still = latest === beats ? still + 1 : 0;
  beats = latest;
  if (still < ticks || asking) return;
  asking = true;
  const session = new Session();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: `${LOOK}()` }, () => {
    session.disconnect();
    asking = false;
  });
}, TICK_MS);
