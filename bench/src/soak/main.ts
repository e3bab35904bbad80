import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { merge, missing, soak } from './soak.js';
import type { SoakReport } from './soak.js';

/** From this many games on, every card, skill and pair of generals must have come up. */
const FULL_SIZE = 200_000;
const USAGE = `Usage: npm run soak -- [--games ${FULL_SIZE}] [--from 0] [--threads ${availableParallelism()}]
With --games 1, it prints that game's log.`;
const SHOWN = 20;
/** A game that lasts from one look to the next is in a loop. */
const LOOK_EVERY_MS = 30_000;

function readPlan(): { games: number; from: number; threads: number } {
  try {
    const option = (fallback: number) => ({ type: 'string', default: String(fallback) }) as const;
    const options = { games: option(FULL_SIZE), from: option(0), threads: option(availableParallelism()) };
    const { values } = parseArgs({ options });
    if (!/^[1-9]\d{0,14}$/.test(values.games)) throw new Error('--games must be a whole number from 1.');
    if (!/^\d{1,15}$/.test(values.from)) throw new Error('--from must be a whole number from 0.');
    if (!/^[1-9]\d?$/.test(values.threads)) throw new Error('--threads must be a whole number from 1 to 99.');
    return { games: Number(values.games), from: Number(values.from), threads: Number(values.threads) };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

async function inThreads({ games, from, threads }: ReturnType<typeof readPlan>): Promise<SoakReport> {
  const start = (thread: number): number => from + Math.floor((games * thread) / threads);
  const shares = Array.from({ length: threads }, (_, thread) => {
    const at = new Float64Array(new SharedArrayBuffer(8)).fill(start(thread));
    const workerData = { from: start(thread), games: start(thread + 1) - start(thread), at };
    return {
      ...workerData,
      seen: -1,
      worker: new Worker(new URL('./soak-thread.js', import.meta.url), { workerData }),
    };
  });
  const watch = setInterval(() => {
    let done = 0;
    for (const share of shares) {
      const [at = 0] = share.at;
      if (at === share.seen && share.worker.threadId >= 0) {
        console.log(`Faults: game ${at} is in a loop.`);
        process.exit(1);
      }
      share.seen = at;
      done += at - share.from;
    }
    console.error(`${done} of ${games}`);
  }, LOOK_EVERY_MS).unref();
  const parts = await Promise.all(shares.map(async ({ worker }) => (await once(worker, 'message'))[0] as SoakReport));
  clearInterval(watch);
  return parts.reduce(merge);
}

/** Says how much of something came up, and whether all of it did. */
function cover(title: string, counts: Readonly<Record<string, number>>): boolean {
  const all = Object.entries(counts).sort(([, a], [, b]) => a - b);
  const absent = missing(counts);
  const rarest = all.slice(0, 3).map(([name, times]) => `${name} (${times})`);
  console.log(`${title}: ${all.length - absent.length} of ${all.length}`);
  if (absent.length) console.log(`  Never: ${absent.slice(0, SHOWN).join(', ')}${absent.length > SHOWN ? ', …' : ''}`);
  else console.log(`  Rarest: ${rarest.join(', ')}`);
  return absent.length === 0;
}

const plan = readPlan();
const { picks, draws, faults, used, pairs } =
  plan.games === 1 ? soak({ ...plan, onLine: console.log }) : await inThreads(plan);

const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
console.log(`${plan.games} games, ${picks} picks, ${draws} draws, ${seconds} s of CPU`);
console.log(`Faults: ${faults.length}`);
for (const fault of faults.slice(0, SHOWN)) console.log(`  ${fault}`);
const covered = [cover('Cards and abilities used', used), cover('Pairs of generals seated together', pairs)];
process.exitCode = faults.length || (plan.games >= FULL_SIZE && covered.includes(false)) ? 1 : 0;
