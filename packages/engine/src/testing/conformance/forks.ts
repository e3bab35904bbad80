import type { Action } from '../../position/actions.js';
import type { GameEvent } from '../../position/events.js';
import { imagine } from '../../position/position.js';
import type { Position } from '../../position/position.js';
import { Random } from '../../random/random.js';
import { Watched, choiceAt, expectSame, livelyPick, playAlike, snapshot } from './observe.js';
import type { Claim } from './observe.js';

const DIVERGED: Claim = ['fork', 'diverged'];

/** A fork that follows the true game, pick for pick. */
export class Shadow {
  readonly #copy: Watched;

  constructor(
    private readonly truth: Position,
    private readonly seats: number,
  ) {
    this.#copy = Watched.of(truth.fork());
    this.compare();
  }

  /** Makes the pick that the true game has just made, which told `events`. */
  follow(action: Action, events: readonly GameEvent[]): void {
    const copy = this.#copy;
    if (copy.position.actions().includes(action)) copy.apply(action);
    expectSame(
      { events, ...choiceAt(this.truth) },
      { events: copy.events.splice(0), ...choiceAt(copy.position) },
      DIVERGED,
    );
  }

  /** Compares all that can be seen. */
  compare(): void {
    expectSame(snapshot(this.truth, this.seats), snapshot(this.#copy.position, this.seats), DIVERGED);
  }
}

function wander(position: Position, random: Random, steps: number): Position {
  for (let step = 0; step < steps && position.actions().length; step++)
    position.apply(livelyPick(position.actions(), random));
  return position;
}

/** Playing on in a fork or an imagined world leaves the original alone. */
export function checkIndependence({ position, events }: Watched, seats: number, random: Random): void {
  const before = { state: snapshot(position, seats), events: events.length };
  const backed = position.fork();
  if (backed.drafted) backed.back?.();
  wander(position.fork(), random, 30);
  wander(imagine(position, position.toMove, random), random, 30);
  expectSame(before, { state: snapshot(position, seats), events: events.length }, ['fork', 'shared']);
}

/** An imagined world follows from its seed, and can be forked like any position, at once and after more picks. */
export function checkWorlds(position: Position, seats: number, random: Random): void {
  const seed = random.seed();
  const world = (): Position => imagine(position, position.toMove, new Random(seed));
  playAlike(world(), world(), seats, random, ['fork', 'unrepeatable']);
  const later = wander(world(), random, random.below(4));
  playAlike(later, later.fork(), seats, random, ['fork', 'imagined']);
}
