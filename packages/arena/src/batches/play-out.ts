import { interruptible, nextTurn } from '#thread';
import type { Match } from '@peachgarden/engine';
import { JobError } from '../errors.js';

/** A pick that takes longer than this is taken for a loop that will never end. */
const HUNG_SECONDS = 120;
const SLICE_MS = 500;
/** After a game this quick, the next is played without a look at the clock between picks. */
const QUICK_MS = 20;
const GAMES_A_LOOK = 16;

/** Repeats `slice` until there is a result, and lets the host's timers run in between. `hung` names the game. */
async function inSlices<Result>(
  slice: () => unknown,
  latest: () => IteratorResult<unknown, Result> | undefined,
  seconds: number,
  hung: () => number | undefined,
): Promise<Result> {
  for (let step = latest(); ; step = latest()) {
    if (step?.done) return step.value;
    await interruptible(slice, seconds + SLICE_MS / 1000, () => {
      throw new JobError('arena.error.hung', { number: hung() ?? '?', seconds });
    });
    await nextTurn();
  }
}

/** As `playOut`, for work that plays by itself and yields its game's number between picks. */
export function stepThrough<Result>(
  steps: Generator<number, Result, void>,
  hungSeconds = HUNG_SECONDS,
): Promise<Result> {
  let step: IteratorResult<number, Result> | undefined;
  const slice = (): void => {
    const end = performance.now() + SLICE_MS;
    do step = steps.next();
    while (!step.done && performance.now() < end);
  };
  const hung = (): number | undefined => (step?.done ? undefined : step?.value);
  return inSlices(slice, () => step, hungSeconds, hung);
}

/** A match to play to its end, with its number in the job. */
export interface Numbered {
  readonly match: Match;
  readonly number: number;
  /** Called before each of its picks. */
  readonly look?: () => void;
}

/** Deals matches one by one, and finds each one over when it goes on. */
export type Dealer<Result> = Generator<Numbered, Result, void>;

/** Plays out every match of a dealer and gives its result. Throws `JobError` if a plugin hangs. */
export function playOut<Result>(dealer: Dealer<Result>, hungSeconds = HUNG_SECONDS): Promise<Result> {
  let next: IteratorResult<Numbered, Result> | undefined;
  let quick = false;

  /** Plays for a while, or until an opponent needs waiting for. */
  const slice = (): unknown => {
    const start = performance.now();
    let now = start;
    for (next ??= dealer.next(); !next.done && now - start < SLICE_MS;) {
      const began = now;
      for (let games = quick ? GAMES_A_LOOK : 1; games > 0 && !next.done; games--) {
        const { match, look } = next.value;
        while (!match.outcome) {
          look?.();
          const waiting = quick && !look ? match.play() : match.step();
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

  const hung = (): number | undefined => {
    const game = next?.done ? undefined : next?.value;
    game?.match.abort('', '');
    return game?.number;
  };
  return inSlices(slice, () => next, hungSeconds, hung);
}
