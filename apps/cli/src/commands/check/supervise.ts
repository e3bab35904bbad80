import { Worker } from 'node:worker_threads';
import type { Placed, Totals } from '@peachgarden/authoring/check';
import type { Message } from '@peachgarden/engine';
import { ALLOWANCE, BEATS, WHEREABOUTS } from './protocol.js';
import type { News, Order } from './protocol.js';

const POLL_MILLISECONDS = 100;
const ANSWER_MILLISECONDS = 10_000;
const HEAP_MEGABYTES = 1024;

/** What checking came to. Without `totals`, the thread did not reach its end. */
export interface Checked {
  readonly findings: readonly Placed[];
  readonly totals?: Totals;
}

/** Only the inspector can make a thread answer while it is inside a loop, and the answer's stack shows that loop. */
async function askWhereabouts(): Promise<Placed | undefined> {
  const session = new (await import('node:inspector')).Session();
  session.connect();
  const request = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression: `${WHEREABOUTS}()` } });
  let timer: NodeJS.Timeout | undefined;
  const answer = await new Promise<string | undefined>((resolve) => {
    timer = setTimeout(resolve, ANSWER_MILLISECONDS, undefined);
    session.on('NodeWorker.attachedToWorker', ({ params: { sessionId } }) => {
      session.post('NodeWorker.sendMessageToWorker', { sessionId, message: request });
    });
    session.on('NodeWorker.receivedMessageFromWorker', ({ params: { message } }) => {
      const value = (JSON.parse(message) as { result?: { result?: { value?: string } } }).result?.result?.value;
      if (value) resolve(value);
    });
    session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
  });
  clearTimeout(timer);
  session.disconnect();
  return answer ? (JSON.parse(answer) as Placed) : undefined;
}

/** Seconds spent computing or waiting. Time lost to other programs does not count, so a busy machine fails nothing. */
function spent(worker: Worker): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6 + worker.performance.eventLoopUtilization().idle / 1e3;
}

/** Checks plugins on a thread, and ends it if one step takes more than `timeout` seconds. */
export async function supervise(
  job: Omit<Order, 'pulse'>,
  timeout: number,
  onProgress: (done: number, total: number) => void,
): Promise<Checked> {
  const pulse = new Int32Array(new SharedArrayBuffer(8));
  const worker = new Worker(new URL('./check-thread.js', import.meta.url), {
    workerData: { ...job, pulse } satisfies Order,
    stdout: true,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  // What a plugin prints must not mix with the result.
  worker.stdout.pipe(process.stderr);
  const findings: Placed[] = [];
  const plugin = job.specs.join(', ');
  let watchdog: NodeJS.Timeout | undefined;
  const totals = await new Promise<Totals | undefined>((resolve) => {
    const fail = (kind: Placed['kind'], detail: Message, known?: Placed): void => {
      findings.push({ plugin, ...known, kind, detail });
      worker.removeAllListeners('exit');
      resolve(undefined);
    };
    worker.on('message', (news: News) => {
      if ('finding' in news) findings.push(news.finding);
      else if ('progress' in news) onProgress(...news.progress);
      else resolve(news.totals);
    });
    worker.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      if (code === 'ERR_WORKER_OUT_OF_MEMORY') fail('endless', { key: 'check.memory' });
      else fail('exception', { key: 'check.exception', params: { reason: message } });
    });
    worker.on('exit', (code) => fail('exception', { key: 'check.exited', params: { code } }));
    let [beats, since] = [0, 0];
    watchdog = setInterval(() => {
      const latest = Atomics.load(pulse, BEATS);
      if (latest !== beats || !latest) [beats, since] = [latest, spent(worker)];
      const seconds = timeout * (pulse[ALLOWANCE] || 1);
      if (spent(worker) - since < seconds) return;
      clearInterval(watchdog);
      void askWhereabouts()
        .catch(() => undefined)
        .then((known) => fail('endless', { key: 'check.stuck', params: { seconds } }, known));
    }, POLL_MILLISECONDS);
  });
  clearInterval(watchdog);
  await worker.removeAllListeners('exit').terminate();
  return { findings, totals };
}
