// One side of a race. It has a process to itself, so that what V8 learns from one game cannot slow another.
import { workloads } from './workloads.js';
import type { Work, Workload } from './workloads.js';

const cpuSeconds = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
};

let work: Work | undefined;
let times = 1;

/** Works for some seconds of processor time, and gives the units done in each. */
async function rate(seconds: number): Promise<number> {
  work ??= await workloads[process.argv[2] as Workload](process.argv[3] ?? '');
  const start = cpuSeconds();
  let units = 0;
  for (let now = start; ;) {
    const before = now;
    units += await work(times);
    now = cpuSeconds();
    if (now - start >= seconds) return units / (now - start);
    if (now - before < seconds / 20) times *= 2;
  }
}

process.on('message', (seconds: number) => {
  rate(seconds).then(
    (result) => process.send?.(result),
    (error: Error) => process.send?.(error.message),
  );
});
