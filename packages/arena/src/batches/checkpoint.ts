import type { Registry } from '@peachgarden/engine';
import { badJob } from '../errors.js';
import type { Job } from './job.js';
import { digest, stampDifference, stampOf } from './stamp.js';
import type { Stamp } from './stamp.js';

const FORMAT = 'peachgarden-checkpoint';
const VERSION = 1;
/** Many workers can finish batches faster than a disk can flush. */
const MIN_PAUSE_MS = 100;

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

/** Where a job stands: the sum of its first `done` items, and the finished batches beyond those. */
export interface Standing {
  readonly state: unknown;
  readonly done: number;
  readonly ahead: readonly Finished[];
}

interface Identity {
  readonly task: string;
  readonly seed?: number;
  /** A digest of the job's spec. */
  readonly job: string;
  readonly packs: Stamp;
}

function parse({ name: path }: CheckpointStore, text: string): Identity & Standing {
  let file: { format?: unknown; version?: unknown; check?: unknown };
  try {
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
  return content as Identity & Standing;
}

function read(store: CheckpointStore): (Identity & Standing) | undefined {
  const text = store.read()?.trim();
  return text ? parse(store, text) : undefined;
}

/** The seed of the job that a store keeps, if it keeps one. Throws `InputError` if it holds anything else. */
export function savedSeed(store: CheckpointStore): number | undefined {
  return read(store)?.seed;
}

/** One job's standing in a store. Its size does not grow with the number of games. */
export class Checkpoint {
  readonly #identity: Identity;
  #savedAt = -Infinity;

  constructor(
    private readonly store: CheckpointStore,
    registry: Registry,
    {
      task,
      spec,
      seed,
    }: Pick<Job<unknown, unknown, unknown>, 'spec' | 'seed'> & { readonly task: { readonly id: string } },
  ) {
    this.#identity = { task: task.id, seed, job: digest(spec), packs: stampOf(registry) };
  }

  /** Throws `InputError`, and leaves the store alone, if it holds anything but this job. */
  load(): Standing | undefined {
    const saved = read(this.store);
    if (!saved) return undefined;
    const path = this.store.name;
    const { task, job, packs } = this.#identity;
    const changed = stampDifference(saved.packs, packs);
    if (saved.task !== task || saved.job !== job) throw badJob('arena.error.resume.other', { path });
    if (changed.length) throw badJob('arena.error.resume.packs', { path, packs: changed });
    return saved;
  }

  save({ state, done, ahead }: Standing, last: boolean): void {
    if (!last && performance.now() - this.#savedAt < MIN_PAUSE_MS) return;
    this.#savedAt = performance.now();
    const content = { ...this.#identity, done, state, ahead };
    this.store.write(`${JSON.stringify({ format: FORMAT, version: VERSION, ...content, check: digest(content) })}\n`);
  }
}
