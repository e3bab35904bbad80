import { setImmediate } from 'node:timers/promises';
import { Script, createContext } from 'node:vm';
import type { Match } from '@peachgarden/engine';
import { JobError } from '../errors.js';

/** A pick that takes longer than this is taken for a loop that will never end. */
const HUNG_SECONDS = 120;
const SLICE_MS = 500;
/** After a game this quick, the next is played without a look at the clock between picks. */
const QUICK_MS = 20;
const GAMES_A_LOOK = 16;

const sandbox = createContext({ work: undefined });
const call = new Script('work()');

/** Only `vm` can interrupt code that never yields. It is used as a watchdog, and isolates nothing. */
function interruptible<T>(work: () => T, seconds: number): T {
  sandbox.work = work;
  return call.runInContext(sandbox, { timeout: seconds * 1000 }) as T;
}

const timedOut = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';

/** As `playOut`, for work that plays by itself and yields its game's number between picks. */
export async function stepThrough<Result>(
  steps: Generator<number, Result, void>,
  hungSeconds = HUNG_SECONDS,
): Promise<Result> {
  let step: IteratorResult<number, Result> | undefined;
  const slice = (): void => {
    const end = performance.now() + SLICE_MS;
    do step = steps.next();
    while (!step.done && performance.now() < end);
  };
  try {
    while (!step?.done) {
      interruptible(slice, hungSeconds + SLICE_MS / 1000);
      await setImmediate();
    }
    return step.value;
  } catch (error) {
    if (!timedOut(error)) throw error;
    throw new JobError('arena.error.hung', { number: step && !step.done ? step.value : '?', seconds: hungSeconds });
  }
}

/** A match to play to its end, with its number in the job. */
export interface Numbered {
  readonly match: Match;
  readonly number: number;
}

/** Deals matches one by one, and finds each one over when it goes on. */
export type Dealer<Result> = Generator<Numbered, Result, void>;

/** Plays out every match of a dealer and gives its result. Throws `JobError` if a plugin hangs. */
export async function playOut<Result>(dealer: Dealer<Result>, hungSeconds = HUNG_SECONDS): Promise<Result> {
  let next: IteratorResult<Numbered, Result> | undefined;
  let quick = false;

  /** Plays for a while, or until an opponent needs waiting for. */
  const slice = (): unknown => {
    const start = performance.now();
    let now = start;
    for (next ??= dealer.next(); !next.done && now - start < SLICE_MS;) {
      const began = now;
      for (let games = quick ? GAMES_A_LOOK : 1; games > 0 && !next.done; games--) {
        const { match } = next.value;
        while (!match.outcome) {
          const waiting = quick ? match.play() : match.step();
          if (waiting instanceof Promise) return waiting;
          if (!waiting) throw new JobError('arena.error.human');
          if (!quick && performance.now() - start > SLICE_MS) return undefined;
        }
        next = dealer.next();
      }
      now = performance.now();
      quick = now - began < QUICK_MS;
    }
    return undefined;
  };

  try {
    while (!next?.done) {
      await interruptible(slice, hungSeconds + SLICE_MS / 1000);
      // A batch of slow games must not starve the host's timers.
      await setImmediate();
    }
    return next.value;
  } catch (error) {
    if (!timedOut(error)) throw error;
    const hung = next?.done ? undefined : next?.value;
    hung?.match.abort('', '');
    throw new JobError('arena.error.hung', { number: hung?.number ?? '?', seconds: hungSeconds });
  }
}
