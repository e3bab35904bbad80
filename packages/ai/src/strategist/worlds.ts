import { PASS } from '@peachgarden/engine';
import type { Action, Position, Random } from '@peachgarden/engine';
import { spendsCard } from '../eager.js';
import type { Model, Shift } from '../learned/model.js';
import { Calls } from './calls.js';
import { aimedAt } from './candidates.js';
import type { Candidate, Picks } from './candidates.js';
import { idleGain, onlyDelays, onlyDraws, wearsDown } from './effects.js';
import { Resolver, TEMPO } from './resolver.js';
import { Sketch } from './sketch.js';
import { Trial } from './trial.js';
import { distrust } from './trust.js';
import type { Company } from './trust.js';

/** What a call for help loses when it is refused, in HP. It only breaks the tie with not calling. */
const REFUSAL_COST = 1e-6;

/** What is held against a play that does nothing by itself, in HP. It has to earn this through the plays after it. */
const IDLE_COST = 0.1;

/** What is gained by discarding a card that could do nothing in the play before, in HP. The evaluation goes by its kind. */
const DEAD_WEIGHT = 0.6;

/** How many worlds show whether a play is a blow at a friend, or does nothing. */
const PROBED_WORLDS = 4;

/** Makes the imagined world of some number. */
export type Imaginer = (number: number) => Position;

/** What a seat brings to a choice, besides the position. */
export interface Leanings {
  readonly company: Company;
  /** The cards that it found to be `useless` in its latest play. */
  readonly duds: readonly Action[];
  /** The part of `TEMPO` that a card earns even if there is no room to keep it. */
  readonly zeal: number;
}

interface World {
  readonly position: Position;
  readonly resolver: Resolver;
}

/** A run of choices from the open one. Plans that begin alike share their positions. */
class Line {
  readonly next = new Map<string, Line>();
  /** By world, once its choices have resolved. Where the last cannot be made, this is the position before it. */
  readonly ends: Position[] = [];
  /** By world, whether the last was a call for help that was refused. */
  readonly refused: boolean[] = [];
  /** By world. */
  readonly values: number[] = [];
  distrust: readonly Shift[] | undefined;
  idle: boolean | undefined;
  /** What the evaluation credits the last with, although it is idle. */
  unearned = 0;

  constructor(
    readonly before: Line | undefined,
    readonly picks: Picks,
  ) {}
}

/** The worlds imagined for one choice. Every candidate is tried in the same ones. */
export class Worlds {
  readonly #worlds: World[] = [];
  readonly #root = new Line(undefined, []);

  constructor(
    private readonly model: Model,
    private readonly seat: number,
    private readonly imagine: Imaginer,
    private readonly random: Random,
    private readonly leanings: Leanings,
  ) {}

  /** The first world. Its picks, like every world's, are the seat's real ones. */
  get first(): Position {
    return this.at(0);
  }

  /** Whether some seat is one blow from death. */
  get perilous(): boolean {
    const { sideOf, healths } = this.model.glance(this.first);
    return sideOf.some((_, seat) => healths[seat] === 1);
  }

  /** The world of some number, at the open choice. Like every position from here, it must not be changed. */
  at(number: number): Position {
    return this.#world(number).position;
  }

  /** A world once some choices have resolved. */
  outcome(choices: readonly Picks[], number: number): Position {
    return this.#end(this.#line(choices), number);
  }

  /** Tries something in the first `count` worlds, skipping those that it has met. Once it is `late`, one world will do. */
  run(trial: Trial, count: number, late?: () => boolean): Trial {
    const { values } = trial;
    if (values.length >= count) return trial;
    const line = this.#line([trial.picks, ...trial.rest]);
    while (values.length < count && !(values.length && late?.())) {
      const number = values.length;
      values.push(trial.horizon === 'rest' ? this.#value(line, number) : this.#foresee(line, number, trial));
    }
    return trial;
  }

  /** A candidate from the first world, with its value there. */
  begin({ picks, made }: Candidate): Trial {
    const line = this.#line([picks]);
    this.#settle(line, 0, made, new Calls(this.first, picks));
    return this.run(new Trial(picks), 1);
  }

  /** A world once some plays have resolved, if the last could be made and the seat may then play again. */
  after(plays: readonly Picks[], number: number): Position | undefined {
    const line = this.#line(plays);
    const end = this.#end(line, number);
    return this.#made(line, number) && this.#playsOn(end) ? end : undefined;
  }

  /** Whether the last of some plays comes to nothing. */
  idle(plays: readonly Picks[]): boolean {
    return this.#idle(this.#line(plays));
  }

  /** Whether a card comes to nothing however it is used, and prepares nothing either. */
  useless(uses: readonly Picks[]): boolean {
    return uses.every((picks) => this.idle([picks]) && !this.differ('passing', [picks], [], 1));
  }

  /** Whether a play only draws cards. In one world it may be nullified, so two are tried. */
  draws(picks: Picks): boolean {
    return [0, 1].some((number) => {
      const after = this.after([picks], number);
      return after && onlyDraws(this.seat, picks, this.at(number), after);
    });
  }

  /** Whether a play only lays a card on another seat, to fall due later. */
  delays(picks: Picks): boolean {
    return [0, 1].some((number) => onlyDelays(this.seat, this.at(number), this.outcome([picks], number)));
  }

  /** Whether a play takes HP from an enemy that lives on without any. In one world it may die of it, so two are tried. */
  wearsDown(picks: Picks): boolean {
    return [0, 1].some((number) => wearsDown(this.model, this.seat, this.at(number), this.outcome([picks], number)));
  }

  /** Whether two runs of choices leave different things of a sort that pays later, in any of the first few worlds. */
  differ(
    sort: 'passing' | 'lasting' | 'unknown' | 'unpriced',
    one: readonly Picks[],
    other: readonly Picks[],
    count: number,
  ): boolean {
    for (let number = 0; number < Math.min(count, PROBED_WORLDS); number++) {
      const [a, b] = [this.outcome(one, number), this.outcome(other, number)];
      if (a.result || b.result) continue;
      if (this.model.glance(a)[sort] !== this.model.glance(b)[sort]) return true;
    }
    return false;
  }

  #world(number: number): World {
    // Worlds are made in order, so that each is the same whatever asks for it first.
    while (this.#worlds.length <= number) this.#worlds.push(this.#imagined(this.#worlds.length));
    return this.#worlds[number] as World;
  }

  #imagined(number: number): World {
    const { seat } = this;
    const position = this.imagine(number);
    const unrescued = position.traits?.play ? this.leanings.company.strangers : [];
    const outlook = { seat, unrescued, seed: this.random.seed(), helpless: number % 2 === 0 };
    return { position, resolver: new Resolver(this.model, outlook) };
  }

  get #playing(): boolean {
    return this.first.traits?.play === true;
  }

  #line(choices: readonly Picks[]): Line {
    let line = this.#root;
    for (const picks of choices) {
      // Plays are compared by what they would leave if the turn then ended, and ending it leaves what is there now.
      if (picks[0] === PASS && this.#playing) break;
      const key = picks.join();
      let next = line.next.get(key);
      if (!next) line.next.set(key, (next = new Line(line, picks)));
      line = next;
    }
    return line;
  }

  #playsOn(position: Position): boolean {
    return position.quiet && position.toMove === this.seat && position.turns === this.first.turns;
  }

  #made(line: Line, number: number): boolean {
    return !line.before || this.#end(line, number) !== this.#end(line.before, number);
  }

  #end(line: Line, number: number): Position {
    const { before, picks, ends } = line;
    if (!before) return this.at(number);
    if (ends[number]) return ends[number];
    const start = this.#end(before, number);
    ends[number] = start;
    if ((before !== this.#root && !this.#playsOn(start)) || !start.actions().includes(picks[0] as Action)) return start;
    const position = start.fork();
    for (const pick of picks) {
      if (!position.actions().includes(pick)) return start;
      position.apply(pick);
    }
    return position.drafted ? start : this.#settle(line, number, position, new Calls(start, picks));
  }

  #settle(line: Line, number: number, position: Position, calls: Calls): Position {
    this.#world(number).resolver.settle(position, calls);
    line.refused[number] = calls.refused;
    return (line.ends[number] = position);
  }

  #idle(line: Line): boolean {
    if (line.idle !== undefined || !line.before) return line.idle ?? false;
    line.idle = true;
    const count = Math.min(2 * PROBED_WORLDS, this.#worlds.length);
    for (let number = 0; number < count && line.idle; number++) {
      const [start, end] = [this.#end(line.before, number), this.#end(line, number)];
      if (start === end) continue;
      const gain = this.#playsOn(end) ? idleGain(this.model, this.seat, start, end) : undefined;
      [line.idle, line.unearned] = [gain !== undefined, gain ?? 0];
    }
    return line.idle;
  }

  #distrust(line: Line): readonly Shift[] {
    if (line.distrust) return line.distrust;
    const targets = aimedAt(line.picks);
    const friends = this.leanings.company.friends.filter((seat) => targets.includes(seat));
    const trials = Array.from({ length: friends.length && PROBED_WORLDS }, (_, number) => ({
      before: this.#end(line.before as Line, number),
      after: this.#end(line, number),
    }));
    return (line.distrust = distrust(this.model, friends, trials));
  }

  /** What the choices of a line are worth in a world beyond what they leave there. */
  #shifts(last: Line, number: number): Shift[] {
    const { traits, drafted } = this.at(number);
    const { duds, zeal } = this.leanings;
    const shifts: Shift[] = [];
    let [amount, cards] = [0, 0];
    for (let line = last; line.before; line = line.before) {
      if (!this.#made(line, number)) continue;
      if (line !== last && this.#idle(line)) amount -= IDLE_COST + line.unearned;
      else if ((traits?.play || traits?.demanded) && !drafted) cards += Number(spendsCard(line.picks[0] as Action));
      if (line.refused[number] && traits?.offer) amount -= REFUSAL_COST;
      if (traits?.discards) amount += DEAD_WEIGHT * line.picks.filter((pick) => duds.includes(pick)).length;
      if (traits?.play) shifts.push(...this.#distrust(line));
    }
    shifts.push({ seat: this.seat, amount: amount + zeal * cards }, { seat: this.seat, amount: TEMPO - zeal, cards });
    return shifts;
  }

  #value(line: Line, number: number): number {
    if (line.before && line.before !== this.#root && !this.#made(line, number)) return this.#value(line.before, number);
    const end = this.#end(line, number);
    const ending = this.#playing && (end === this.at(number) || this.#playsOn(end));
    const { resolver } = this.#world(number);
    return (line.values[number] ??= resolver.value(end, this.seat, ending, this.#shifts(line, number)));
  }

  #foresee(line: Line, number: number, { horizon }: Trial): number {
    const { position: world, resolver } = this.#world(number);
    const sketch = new Sketch(this.model, resolver);
    let position = this.#end(line, number);
    // Over a round a play is judged as the last of its turn, or it would take the credit for all that is left to play.
    const last = horizon === 'round' && this.#playing && this.#playsOn(position);
    if (position.traits?.play && !last) position = sketch.plays(position);
    if (horizon === 'round') {
      const { healths, sideOf } = this.model.glance(world);
      position = sketch.turns(position, world.turns + sideOf.filter((_, seat) => healths[seat]).length);
    }
    return resolver.value(position, this.seat, true, this.#shifts(line, number));
  }
}
