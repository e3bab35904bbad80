// The thread on which `check` loads and runs an author's code. Its host ends it if it stops beating.
import { parentPort, workerData } from 'node:worker_threads';
import { PluginCheck } from '@peachgarden/authoring/check';
import { proveLesson } from '@peachgarden/cards/lessons';
import { nodeLoader } from '../../plugins/loader.js';
import { ALLOWANCE, BEATS, WHEREABOUTS } from './protocol.js';
import type { News, Order } from './protocol.js';

const { specs, seed, pulse } = workerData as Order;
const tell = (news: News): void => parentPort?.postMessage(news);
const check = new PluginCheck(nodeLoader(), {
  beat(allowance = 1) {
    pulse[ALLOWANCE] = allowance;
    Atomics.add(pulse, BEATS, 1);
  },
  progress: (done, total) => tell({ progress: [done, total] }),
  prove: proveLesson,
  report: (finding) => tell({ finding }),
});

Error.stackTraceLimit = 16;
Reflect.set(globalThis, WHEREABOUTS, () => JSON.stringify(check.whereabouts()));
// A promise that never settles must leave the thread alive, so that the host can ask where it waits.
setInterval(() => undefined, 60_000);
tell({ totals: await check.run(specs, seed) });
