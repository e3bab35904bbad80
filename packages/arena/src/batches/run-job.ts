import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { Registry } from '@peachgarden/engine';
import { Checkpoint } from './checkpoint.js';
import type { CheckpointStore, Finished, Standing } from './checkpoint.js';
import type { Batch, Delivery, Job, Workers } from './job.js';
import { ThisThread } from './this-thread.js';

/** How many finished batches may wait for a slow earlier one, for each that is under way. It keeps memory flat. */
const MAX_AHEAD = 64;
const MAX_GROWTH = 4;

/** How far a job has come, in items. */
export interface JobProgress {
  readonly done: number;
  /** It changes once a job has sized itself, or a sequential test has decided. */
  readonly total: number;
}

/** Where a job runs, and who hears of it. */
export interface RunOptions {
  /** The calling thread by default. The caller closes them. */
  readonly workers?: Workers;
  /** Keeps finished batches, so that the same job can go on after the process was stopped. */
  readonly resume?: CheckpointStore;
  /**
   * Digests of all the code that plays, in any form. Unless `resume` was written with the same, the games that it
   * keeps are played again, and the job goes on only if they come out as before.
   */
  readonly code?: readonly string[];
  /** Called before the games that `resume` keeps are played again. */
  readonly onReplay?: () => void;
  /** Called at the start, and after every batch. */
  readonly onProgress?: (progress: JobProgress) => void;
}

/** Learns how long an item takes, and so how many make a batch. */
class Pace {
  spent = 0;
  #recentSeconds = 0;
  #recentItems = 0;
  #largest = 0;

  note({ from, to }: Batch, { seconds }: Delivery): void {
    this.spent += seconds;
    // Older batches fade, since the first ones run on cold code.
    this.#recentSeconds = this.#recentSeconds * 0.7 + seconds;
    this.#recentItems = this.#recentItems * 0.7 + to - from;
    this.#largest = Math.max(this.#largest, to - from);
  }

  secondsFor(items: number): number {
    return this.#largest ? (items * this.#recentSeconds) / this.#recentItems : 0;
  }

  itemsIn(seconds: number): number {
    return Math.max(1, Math.min(Math.floor(seconds / (this.secondsFor(1) || 1e-9)), this.#largest * MAX_GROWTH));
  }
}

class Run<Spec, Result, State> {
  readonly #id = bytesToHex(randomBytes(16));
  readonly #pace = new Pace();
  readonly #ahead: Map<number, Finished>;
  readonly #state: State;
  /** Every item before this one has been added to the state. */
  #done: number;
  /** Every item before this one has been handed out. */
  #next: number;
  #underWay = 0;
  #failure: { readonly error: unknown } | undefined;
  #wake = (): void => undefined;

  constructor(
    private readonly job: Job<Spec, Result, State>,
    private readonly workers: Workers,
    { state, done, ahead }: Standing,
  ) {
    this.#state = state as State;
    this.#done = this.#next = done;
    this.#ahead = new Map(ahead.map((finished) => [finished.from, finished]));
  }

  async finish(report: (standing: Standing, progress: JobProgress, last: boolean) => void): Promise<Standing> {
    for (;;) {
      this.#addInOrder();
      const total = this.job.size(this.#state);
      const ahead = [...this.#ahead.values()];
      const done = Math.min(
        total,
        ahead.reduce((sum, { from, to }) => sum + to - from, this.#done),
      );
      const standing = { state: this.#state, done: this.#done, ahead };
      report(standing, { done, total }, this.#done >= total || Boolean(this.#failure));
      if (this.#done >= total) return standing;
      if (this.#failure) throw this.#failure.error;
      this.#handOut(total);
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
  }

  #addInOrder(): void {
    for (let next; this.#done < this.job.size(this.#state) && (next = this.#ahead.get(this.#done));) {
      this.#ahead.delete(next.from);
      this.job.add(this.#state, next.result as Result, next);
      this.#done = next.to;
    }
    this.#next = Math.max(this.#next, this.#done);
  }

  #handOut(total: number): void {
    const { job, workers } = this;
    const capacity = workers.capacity(this.#pace.spent, this.#pace.secondsFor(total - this.#next));
    while (this.#underWay < capacity && (!this.#underWay || this.#ahead.size < capacity * MAX_AHEAD)) {
      // After a resume, some later batches are finished already.
      for (let kept; (kept = this.#ahead.get(this.#next));) this.#next = kept.to;
      const from = this.#next;
      if (from >= total) return;
      // Towards the end batches shrink, so that the workers finish together.
      const size =
        job.batchSize ?? Math.min(this.#pace.itemsIn(workers.batchSeconds), Math.ceil((total - from) / capacity));
      let to = Math.min(total, from + size);
      for (const start of this.#ahead.keys()) if (start > from && start < to) to = start;
      this.#next = to;
      void this.#send({ from, to, ...(job.carry && { carry: job.carry(this.#state) }) });
    }
  }

  async #send(batch: Batch): Promise<void> {
    this.#underWay++;
    try {
      const delivery = await this.workers.run({
        task: this.job.task,
        spec: this.job.spec,
        run: this.#id,
        batch,
      });
      this.#pace.note(batch, delivery);
      this.#ahead.set(batch.from, { from: batch.from, to: batch.to, result: delivery.result });
    } catch (error) {
      this.#failure ??= { error };
    }
    this.#underWay--;
    this.#wake();
  }
}

/** Works through a job and gives its final state, which is the same for any workers and after any interruption. */
export async function runJob<Spec, Result, State>(
  registry: Registry,
  job: Job<Spec, Result, State>,
  { workers, resume, code, onReplay, onProgress }: RunOptions = {},
): Promise<State> {
  const place = workers && !job.carry ? workers : new ThisThread(registry);
  const replay = (from: Standing, until: number): Promise<Standing> =>
    new Run({ ...job, size: (state) => Math.min(until, job.size(state)) }, place, from).finish(({ state }, { done }) =>
      onProgress?.({ done, total: job.size(state as State) }),
    );
  const checkpoint = resume && new Checkpoint(resume, registry, job, code);
  const start = { state: job.start(), done: 0, ahead: [] };
  const run = new Run(job, place, (await checkpoint?.load(start, replay, onReplay)) ?? start);
  const { state } = await run.finish((now, progress, last) => {
    checkpoint?.save(now, last);
    onProgress?.(progress);
  });
  return state as State;
}
