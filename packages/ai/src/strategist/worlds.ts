import { PASS, SKILL_PREFIX } from '@peachgarden/engine';
import type { Position, Random } from '@peachgarden/engine';
import type { Model, Shift } from '../learned/model.js';
import { Calls } from './calls.js';
import { aimedAt } from './candidates.js';
import type { Candidate, Picks } from './candidates.js';
import { isIdle, onlyDraws } from './effects.js';
import { Resolver } from './resolver.js';
import { Trial } from './trial.js';
import { OPEN_COMPANY, distrust } from './trust.js';
import type { Company } from './trust.js';

/**
 * What using a card now is worth beyond its effect, in HP. A card in hand is valued at what it will do, so without this
 * using it and keeping it would be level, and it might be kept for ever.
 */
const TEMPO = 0.24;

/** What a call for help loses when it is refused, in HP. It only breaks the tie with not calling. */
const REFUSAL_COST = 1e-6;

/** How many worlds show whether a play is a blow at a friend. */
const TRUST_WORLDS = 4;

/** Makes the imagined world of some number. */
export type Imaginer = (number: number) => Position;

interface World {
  readonly position: Position;
  readonly resolver: Resolver;
}

/** The worlds imagined for one choice. Every candidate is tried in the same ones. */
export class Worlds {
  readonly #worlds: World[] = [];
  readonly #distrusted = new Map<string, readonly Shift[]>();

  constructor(
    private readonly model: Model,
    private readonly seat: number,
    private readonly imagine: Imaginer,
    private readonly random: Random,
    private readonly company: Company = OPEN_COMPANY,
    private readonly tempo = TEMPO,
  ) {}

  /** The first world. Its picks, like every world's, are the seat's real ones. */
  get first(): Position {
    return this.#world(0).position;
  }

  /** The world of some number, at the open choice. It must not be changed. */
  at(number: number): Position {
    return this.#world(number).position;
  }

  /** A world once a choice has resolved. Ending the play leaves what is there now. */
  outcome([picks]: readonly [Picks], number: number): Position {
    return picks[0] === PASS && this.first.traits?.play ? this.at(number) : this.#play(picks, number).after;
  }

  /** Tries something in the first `count` worlds, skipping those that it has met. Once it is `late`, one world will do. */
  run(trial: Trial, count: number, late?: () => boolean): Trial {
    const { values } = trial;
    while (values.length < count && !(values.length && late?.())) values.push(this.#value(trial, values.length));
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
    const { after, legal } = this.#play(picks, number);
    return legal && this.#playsOn(after) ? after : undefined;
  }

  /** Whether a play comes to nothing in each of the first `count` worlds. */
  idle(picks: Picks, count: number): boolean {
    for (let number = 0; number < count; number++) {
      const after = this.after(picks, number);
      if (!after || !isIdle(this.model, this.seat, this.#world(number).position, after)) return false;
    }
    return true;
  }

  /** Whether a play only draws cards. In one world it may be nullified, so two are tried. */
  draws(picks: Picks): boolean {
    return [0, 1].some((number) => {
      const after = this.after(picks, number);
      return after && onlyDraws(this.seat, this.#world(number).position, after);
    });
  }

  #world(number: number): World {
    return (this.#worlds[number] ??= this.#imagined(number));
  }

  #imagined(number: number): World {
    const { seat, tempo } = this;
    const position = this.imagine(number);
    const unrescued = position.traits?.play ? this.company.strangers : [];
    const outlook = { seat, tempo, unrescued, seed: this.random.seed(), helpless: number % 2 === 0 };
    return { position, resolver: new Resolver(this.model, outlook) };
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

  /** Makes a play in a copy of a world, if it is legal there. */
  #play(picks: Picks, number: number): { before: Position; after: Position; legal: boolean } {
    const { position: before, resolver } = this.#world(number);
    const after = before.fork();
    return { before, after, legal: this.#make(after, picks, resolver) };
  }

  #distrust(picks: Picks): readonly Shift[] {
    const targets = aimedAt(picks);
    const friends = this.company.friends.filter((seat) => targets.includes(seat));
    if (!friends.length) return [];
    let shifts = this.#distrusted.get(picks.join());
    if (!shifts) {
      const trials = Array.from({ length: TRUST_WORLDS }, (_, number) => this.#play(picks, number));
      this.#distrusted.set(picks.join(), (shifts = distrust(this.model, friends, trials)));
    }
    return shifts;
  }

  #value({ picks, next, idle }: Trial, number: number, made?: Position): number {
    const { position: world, resolver } = this.#world(number);
    // Plays are compared by what they would leave if the turn then ended, and ending it leaves what is there now.
    const playing = world.traits?.play === true;
    if (playing && picks[0] === PASS) return resolver.value(world, this.seat, true);
    const position = made ?? world.fork();
    const spends = playing || world.traits?.demanded;
    const tempo = ([first = PASS]: Picks): number =>
      spends && first !== PASS && !first.startsWith(SKILL_PREFIX) ? this.tempo : 0;
    const calls = new Calls(world, picks);
    this.#make(position, made ? [] : picks, resolver, calls);
    let bonus = world.drafted || idle ? 0 : tempo(picks);
    if (calls.refused && world.traits?.offer) bonus -= REFUSAL_COST;
    if (next && this.#playsOn(position) && this.#make(position, next, resolver)) bonus += tempo(next);
    const shifts = [{ seat: this.seat, amount: bonus }];
    if (playing) shifts.push(...this.#distrust(picks), ...this.#distrust(next ?? []));
    return resolver.value(position, this.seat, playing && this.#playsOn(position), shifts);
  }
}
