// One thread's share of the soak. It says which game it is at in shared memory, which works even if that game loops.
import { parentPort, workerData } from 'node:worker_threads';
import { soak } from './soak.js';

const { from, games, at } = workerData as { from: number; games: number; at: Float64Array };

parentPort?.postMessage(soak({ from, games, onGame: (number) => void (at[0] = number) }));
