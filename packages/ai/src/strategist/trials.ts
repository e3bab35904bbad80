import { PASS, SKILL_PREFIX } from '@peachgarden/engine';
import type { Position, Random } from '@peachgarden/engine';
import type { Model } from '../learned/model.js';
import { Calls } from './calls.js';
import type { Candidate, Picks } from './candidates.js';
import { isIdle } from './idle.js';
import { Resolver } from './resolver.js';

/**
 * What using a card now is worth beyond its effect, in HP. A card in hand is valued at what it will do, so without this
 * using it and keeping it would be level, and it might be kept for ever.
 */
const TEMPO = 0.24;

/** What a call for help loses when it is refused, in HP. It only breaks the tie with not calling. */
const SNUB = 1e-6;

/** Makes the imagined world of some number. */
export type Imaginer = (number: number) => Position;

/** One or two choices in a row, with the seat's chance to win after them in each world so far. */
export class Trial {
  readonly values: number[] = [];

  constructor(
    readonly picks: Picks,
    readonly next?: Picks,
  ) {}

  /** Its chance over the first `count` worlds. */
  mean(count: number): number {
    return this.values.slice(0, count).reduce((sum, value) => sum + value, 0) / count;
  }

  /** How far it is ahead of another over the worlds that both have met, and the standard error of that. */
  lead(other: Trial): { readonly mean: number; readonly error: number } {
    const count = Math.min(this.values.length, other.values.length);
    let sum = 0;
    let squares = 0;
    for (let world = 0; world < count; world++) {
      const gap = (this.values[world] as number) - (other.values[world] as number);
      sum += gap;
      squares += gap * gap;
    }
    const mean = sum / count;
    return { mean, error: Math.sqrt(Math.max(0, squares / count - mean * mean) / Math.max(1, count - 1)) };
  }
}

/** The worlds imagined for one choice. Every candidate is tried in the same ones. */
export class Worlds {
  readonly #worlds: { readonly position: Position; readonly resolver: Resolver }[] = [];

  constructor(
    private readonly model: Model,
    private readonly seat: number,
    private readonly imagine: Imaginer,
    private readonly random: Random,
    private readonly tempo = TEMPO,
  ) {}

  /** The first world. Its picks, like every world's, are the seat's real ones. */
  get first(): Position {
    return this.#world(0).position;
  }

  /** Tries something in the first `count` worlds, skipping those that it has met. */
  run(trial: Trial, count: number): Trial {
    while (trial.values.length < count) trial.values.push(this.#value(trial, trial.values.length));
    return trial;
  }

  /** A candidate from the first world, with its value there. */
  begin({ picks, made }: Candidate): Trial {
    const trial = new Trial(picks);
    trial.values.push(this.#value(trial, 0, made));
    return trial;
  }

  /** A world once a play has resolved, if the seat may then play again. */
  after(picks: Picks, number: number): Position | undefined {
    const { position, resolver } = this.#world(number);
    const next = position.fork();
    return this.#make(next, picks, resolver) && this.#playsOn(next) ? next : undefined;
  }

  /** Whether a play comes to nothing in each of the first `count` worlds. */
  idle(picks: Picks, count: number): boolean {
    for (let number = 0; number < count; number++) {
      const after = this.after(picks, number);
      if (!after || !isIdle(this.model, this.seat, this.#world(number).position, after)) return false;
    }
    return true;
  }

  #world(number: number): { readonly position: Position; readonly resolver: Resolver } {
    return (this.#worlds[number] ??= {
      position: this.imagine(number),
      resolver: new Resolver(this.model, this.seat, this.random.seed(), number % 2 === 0, this.tempo),
    });
  }

  #playsOn(position: Position): boolean {
    return position.quiet && position.toMove === this.seat && position.turns === this.first.turns;
  }

  #make(position: Position, picks: Picks, resolver: Resolver, calls = new Calls(position, picks)): boolean {
    for (const pick of picks) {
      if (!position.actions().includes(pick)) {
        while (position.drafted && position.back) position.back();
        return false;
      }
      position.apply(pick);
    }
    resolver.settle(position, calls);
    return true;
  }

  #value({ picks, next }: Trial, number: number, made?: Position): number {
    const { position: world, resolver } = this.#world(number);
    // Plays are compared by what they would leave if the turn then ended, and ending it leaves what is there now.
    const playing = world.prompt === 'play';
    if (playing && picks[0] === PASS) return resolver.value(world, this.seat, true);
    const position = made ?? world.fork();
    const spends = playing || world.prompt === 'answer';
    const tempo = ([first = PASS]: Picks): number =>
      spends && first !== PASS && !first.startsWith(SKILL_PREFIX) ? this.tempo : 0;
    const calls = new Calls(world, picks);
    this.#make(position, made ? [] : picks, resolver, calls);
    let bonus = world.drafted ? 0 : tempo(picks);
    if (calls.refused && world.prompt === 'skill') bonus -= SNUB;
    if (next && this.#playsOn(position) && this.#make(position, next, resolver)) bonus += tempo(next);
    return resolver.value(position, this.seat, playing && this.#playsOn(position), bonus);
  }
}
