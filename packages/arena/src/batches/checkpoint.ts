import { MAX_JSON_VALUES, measureJson } from '@peachgarden/engine';
import type { Registry } from '@peachgarden/engine';
import { badJob } from '../errors.js';
import type { Job } from './job.js';
import { digest, stampDifference, stampOf } from './stamp.js';
import type { Stamp } from './stamp.js';

const FORMAT = 'peachgarden-checkpoint';
const VERSION = 1;
/** Many workers can finish batches faster than a disk can flush. */
const MIN_PAUSE_MS = 100;
/** Each milestone is this many times as far into the job as the one before. */
const MILESTONE_RATIO = 8;

/** Keeps one piece of text between runs, such as a file. */
export interface CheckpointStore {
  /** Names it in errors. */
  readonly name: string;
  /** Undefined or empty if nothing is kept yet. */
  read(): string | undefined;
  /** Must replace the text all at once, so that a crash leaves the old or the new. */
  write(text: string): void;
}

/** A batch that is finished, and waits for an earlier one. */
export interface Finished {
  readonly from: number;
  readonly to: number;
  readonly result: unknown;
}

/** The sum of a job's first `done` items. */
export interface Milestone {
  readonly state: unknown;
  readonly done: number;
}

/** Where a job stands, with the finished batches beyond `done`. */
export interface Standing extends Milestone {
  readonly ahead: readonly Finished[];
}

interface Identity {
  readonly task: string;
  readonly seed?: number;
  /** A digest of the job's spec. */
  readonly job: string;
  readonly packs: Stamp;
  /** Absent if the host could not say what code it ran. */
  readonly code?: Stamp;
}

interface Saved extends Identity, Standing {
  /** Earlier states, by which a replay that goes another way is found out early. */
  readonly milestones?: readonly Milestone[];
}

/** Plays on from one standing until `done` items are added, or the job ends. */
type Replay = (from: Standing, done: number) => Promise<Standing>;

/** Whether a state holds all that a saved one does. A later release may count more things, and reword a fault. */
function agrees(saved: unknown, now: unknown): boolean {
  if (!saved || !now || typeof saved !== 'object' || typeof now !== 'object') return saved === now;
  if (Array.isArray(saved) && saved.length !== (now as unknown[]).length) return false;
  return Object.entries(saved).every(
    ([field, value]) => field === 'reason' || agrees(value, (now as Record<string, unknown>)[field]),
  );
}

const asStored = (state: unknown): unknown => JSON.parse(JSON.stringify(state ?? null));

function parse({ name: path }: CheckpointStore, text: string): Saved {
  let file: { format?: unknown; version?: unknown; check?: unknown };
  try {
    if (measureJson(text).values > MAX_JSON_VALUES) throw new RangeError();
    file = (JSON.parse(text) ?? {}) as typeof file;
  } catch {
    throw badJob(text.includes(FORMAT) ? 'arena.error.resume.damaged' : 'arena.error.resume.foreign', { path });
  }
  const { format, version, check, ...content } = file;
  if (format !== FORMAT) throw badJob('arena.error.resume.foreign', { path });
  if (typeof version === 'number' && version > VERSION) throw badJob('arena.error.resume.newer', { path });
  let intact = false;
  try {
    intact = check === digest(content);
  } catch {
    // Nested too deeply to be one of ours.
  }
  if (!intact) throw badJob('arena.error.resume.damaged', { path });
  return content as Saved;
}

function read(store: CheckpointStore): Saved | undefined {
  const text = store.read()?.trim();
  return text ? parse(store, text) : undefined;
}

/** The task and seed of the job that a store keeps, if it keeps one. Throws `InputError` if it holds anything else. */
export function savedJob(store: CheckpointStore): Pick<Identity, 'task' | 'seed'> | undefined {
  return read(store);
}

/**
 * One job's standing in a store. What is kept is taken on trust only from the very same code. From any other it is
 * played again, all of it, since no sample of games is sure to hold the one card that changed.
 */
export class Checkpoint {
  readonly #identity: Identity;
  #milestones: readonly Milestone[] = [];
  #savedAt = -Infinity;

  constructor(
    private readonly store: CheckpointStore,
    registry: Registry,
    {
      task,
      spec,
      seed,
    }: Pick<Job<unknown, unknown, unknown>, 'spec' | 'seed'> & { readonly task: { readonly id: string } },
    code?: Stamp,
  ) {
    this.#identity = { task: task.id, seed, job: digest(spec), packs: stampOf(registry), code };
  }

  /** Where to go on from. Throws `InputError`, and leaves the store alone, if this job would not give what it holds. */
  async load(start: Standing, replay: Replay, onReplay?: () => void): Promise<Standing> {
    const saved = read(this.store);
    if (!saved) return start;
    const path = this.store.name;
    const { task, seed, job, packs, code } = this.#identity;
    const changed = stampDifference([...saved.packs, ...(saved.code ?? [])], [...packs, ...(code ?? [])]);
    const sameCode = code && saved.code && !changed.length;
    // Other code may spell the same job with other fields, so there the games decide.
    if (saved.task !== task || saved.seed !== seed || (sameCode && saved.job !== job)) {
      throw badJob('arena.error.resume.other', { path });
    }
    if (sameCode) {
      this.#milestones = saved.milestones ?? [];
      return saved;
    }
    if (saved.done) onReplay?.();
    let standing = start;
    for (const { done, state } of [...(saved.milestones ?? []), saved].filter(({ done }) => done > 0)) {
      standing = await replay(standing, done);
      if (!agrees(state, asStored(standing.state))) {
        throw badJob(saved.job === job ? 'arena.error.resume.changed' : 'arena.error.resume.other', { path });
      }
      this.#noteMilestone(standing);
    }
    return standing;
  }

  save(standing: Standing, last: boolean): void {
    this.#noteMilestone(standing);
    if (!last && performance.now() - this.#savedAt < MIN_PAUSE_MS) return;
    this.#savedAt = performance.now();
    const { done, state, ahead } = standing;
    const content = { ...this.#identity, done, state, ahead, milestones: this.#milestones };
    this.store.write(`${JSON.stringify({ format: FORMAT, version: VERSION, ...content, check: digest(content) })}\n`);
  }

  #noteMilestone({ done, state }: Milestone): void {
    if (done <= MILESTONE_RATIO * (this.#milestones.at(-1)?.done ?? 0)) return;
    this.#milestones = [...this.#milestones, { done, state: asStored(state) }];
  }
}
