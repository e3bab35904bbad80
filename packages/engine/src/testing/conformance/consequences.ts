import { PASS } from '../../position/actions.js';
import type { Action } from '../../position/actions.js';
import type { Position } from '../../position/position.js';
import { Random } from '../../random/random.js';
import type { Message } from '../../text/message.js';
import { Violation } from './finding.js';
import { Watched, difference } from './observe.js';
import { choose, told, tellsSecret } from './telling.js';

const WORLDS_COMPARED = 4;

/** Whether one game only has more prompts to pass before it stands where the other does. */
function lagsBehind(slow: Watched, fast: Watched, seat: number, seats: number): boolean {
  const standing = (position: Position, events: readonly Message[]): object => ({
    toMove: position.toMove,
    prompt: position.prompt,
    events,
    view: position.view(seat),
  });
  const goal = standing(fast.position, told(fast, seat));
  const copy = Watched.of(slow.position.fork());
  for (let passes = 0; passes < 2 * seats && copy.position.actions().includes(PASS); passes++) {
    copy.position.apply(PASS);
    if (!difference(goal, standing(copy.position, [...told(slow, seat), ...told(copy, seat)]))) return true;
  }
  return false;
}

/** Whether the game itself treats two positions as alike for a seat, although their secrets differ. */
function treatedAlike(one: Position, other: Position, seat: number, random: Random): boolean {
  if (difference(one.view(seat), other.view(seat)) || !difference(one.view('all'), other.view('all'))) return false;
  for (let count = 0; count < WORLDS_COMPARED; count++) {
    const seed = random.seed();
    const [a, b] = [one, other].map((position) => position.imagine?.(seat, new Random(seed)).view('all'));
    if (difference(a, b)) return false;
  }
  return true;
}

/**
 * Makes one choice in the truth and in a seat's twin of it, and compares what follows. A prompt that opens in only one
 * gives a secret away. So does an event that differs while the seat's view and imagined worlds do not.
 */
export class Consequences {
  /** By event key, how often a difference left no trace and how often it did. A reshuffle wipes traces, but seldom. */
  readonly #counts = new Map<string, { traceless: number; traced: number }>();

  constructor(private readonly seats: number) {}

  /** `position` is at the start of a choice, and is not changed. `picks` are that choice. */
  check(position: Position, picks: readonly Action[], seat: number, random: Random): void {
    const imagined = position.imagine?.(seat, random);
    if (imagined?.toMove !== position.toMove) return;
    // A game that does not tell its own events has every pick logged, so a secret pick is a leak: try another.
    const vary = !position.listen && seat !== position.toMove && random.below(3) === 0;
    const truth = choose(position, picks, random);
    const twin = choose(imagined, vary ? [] : picks, random);
    const same = !difference(truth.picks, twin.picks);
    const [a, b] = [told(truth.after, seat), told(twin.after, seat)];
    const index = a.findIndex((event, at) => at < b.length && difference(event, b[at]));
    if (same && index < 0) this.#checkPauses(truth.after, twin.after, seat);
    const found = difference({ events: a }, { events: b });
    const at = index < 0 ? Math.min(a.length, b.length) : index;
    const keys = [...new Set([a[at]?.key, b[at]?.key])];
    if (!found || (!same && keys.length > 1)) return;

    const counts = this.#counts.get(keys.toSorted().join()) ?? { traceless: 0, traced: 0 };
    this.#counts.set(keys.toSorted().join(), counts);
    if (!treatedAlike(truth.after.position, twin.after.position, seat, random)) counts.traced++;
    else if (tellsSecret([truth, twin], { seat, seats: this.seats, at, byKey: keys.length > 1 }, random))
      counts.traceless++;
    if (counts.traceless >= 3 && 2 * counts.traceless > counts.traced) {
      throw new Violation('leak', 'event', { seat, keys: keys.filter((key) => key !== undefined), ...found });
    }
  }

  #checkPauses(truth: Watched, twin: Watched, seat: number): void {
    const [one, other] = [truth.position, twin.position];
    if (one.toMove === other.toMove && one.prompt === other.prompt && truth.events.length === twin.events.length)
      return;
    for (const [slow, fast] of [
      [truth, twin],
      [twin, truth],
    ] as const) {
      if (lagsBehind(slow, fast, seat, this.seats)) {
        throw new Violation('leak', 'pause', { seat, asked: slow.position.toMove, prompt: slow.position.prompt ?? '' });
      }
    }
  }
}
