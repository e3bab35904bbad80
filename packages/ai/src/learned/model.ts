import type { Feature, FeatureSink, Position, Weights } from '@peachgarden/engine';
import { exp } from '../search/portable.js';
import { Network, addTo } from './network.js';
import { ROW_SPREADS, baseInputs, baseNames, rowInputs, rowNames, scoreOf, stageName } from './rows.js';
import type { Row } from './rows.js';

/** The role of every seat in a game without roles, where each is a side of its own. */
const SOLO = 'seat';

/** Anything that lists features: a position, or a record of one. */
export type Described = Pick<Position, 'features'>;

/** A role as the model knows it. */
export interface Role {
  readonly id: string;
  /** The first of the roles that win together with it. */
  readonly side: string;
  readonly index: number;
}

/** The weights for while some roles are alive, one seat of each or more. They are listed by the index of a role. */
interface Stage {
  readonly name: string;
  readonly bases: Row[];
  /** By the role that scores, and then the role that is scored. */
  readonly rows: Row[][];
}

/** An amount added to one seat's strength, for something that no feature shows. */
export interface Shift {
  readonly seat: number;
  readonly amount: number;
  /** With this, the amount is for each of so many spent cards, as far as the seat had room to keep them. */
  readonly cards?: number;
}

/** A feature as a model counts it. */
export interface Worth {
  /** One number: what the feature adds to a seat's strength by itself. */
  readonly term: Float64Array;
  /** Its weights in the network, if it is an input. */
  readonly inputs: Float64Array | undefined;
  readonly sort: Feature['sort'];
  /** Not 0 if its worth shows only in later play. */
  readonly tag: number;
  readonly trained: boolean;
}

/** A worth, in HP, that training cannot tell from none. */
const FAINT = 0.1;

const NO_INPUTS = new Float64Array();

const models = new WeakMap<Weights, Model>();

/**
 * Each side's chance to win. A seat's features add up to its strength, and any network adds what they are worth
 * together. Each side scores every seat by that seat's role, and the chances are the softmax of the scores.
 *
 * `read` leaves its results in the fields below, until the next `read`.
 */
export class Model implements FeatureSink {
  /** By seat. */
  readonly roles: Role[] = [];
  readonly healths: number[] = [];
  readonly strengths: number[] = [];
  /** By seat, an index into `sides` and `chances`. */
  readonly sideOf: number[] = [];
  /** For each side at the table, its lowest seat. */
  readonly sides: number[] = [];
  readonly chances: number[] = [];
  /** 2 / (seats alive). */
  few = 1;
  /** Checksums of the features that pay later: in this turn, after it, and those of the latter that training never saw. */
  passing = 0;
  lasting = 0;
  unknown = 0;
  /** The same for those that it never saw, or found to be worth nothing on the whole. They may pay in some positions. */
  unpriced = 0;

  readonly network: Network | undefined;

  #seats = 0;
  readonly #rooms: number[] = [];
  /** The latest seat's sums in the network, unless it is left out. */
  #sums: Float64Array | undefined = undefined;
  #glancing = false;
  #strength = 0;
  #stage: Stage = { name: '', bases: [], rows: [] };
  readonly #inputs = new Float64Array(ROW_SPREADS.length);
  readonly #terms: Map<string, number>;
  readonly #worths = new WeakMap<Feature, Worth>();
  readonly #roles = new Map<string, Role>();
  readonly #stages = new Map<number, Stage>();

  /** Only training, which changes a model, needs one of its own. */
  constructor(private readonly weights: Weights) {
    this.network = weights.network && new Network(weights.network);
    this.#terms = new Map(Object.entries(weights.terms));
  }

  /** The model for some weights, made once. */
  static of(weights: Weights): Model {
    let model = models.get(weights);
    if (!model) models.set(weights, (model = new Model(weights)));
    return model;
  }

  /** A seat's chance to win. `ending` is as for `Position.features`. */
  chance(position: Described, seat: number, ending: boolean, shifts: readonly Shift[] = []): number {
    this.begin();
    position.features?.(this, ending);
    return this.finish(shifts).chances[this.sideOf[seat] as number] as number;
  }

  /** Works out every side's chance. */
  read(position: Described, ending: boolean): this {
    this.begin();
    position.features?.(this, ending);
    return this.finish();
  }

  /** As `read`, for less, where neither strengths nor chances are wanted. */
  glance(position: Described): Omit<this, 'strengths' | 'chances'> {
    this.begin();
    this.#glancing = true;
    position.features?.(this, false);
    this.#findSides();
    return this;
  }

  /** Gets ready to be told a position's features. */
  begin(): void {
    this.#seats = this.passing = this.lasting = this.unknown = this.unpriced = 0;
    this.#glancing = false;
  }

  /** Works out every side's chance from what it has been told. */
  finish(shifts: readonly Shift[] = []): this {
    this.strengths[this.#seats - 1] = this.#strength;
    this.#findSides();
    this.network?.strengthen(this, this.strengths);
    for (const { seat, amount, cards } of shifts)
      (this.strengths[seat] as number) +=
        amount * (cards === undefined ? 1 : Math.min(cards, this.#rooms[seat] as number));
    this.#score();
    return this;
  }

  seat(role: string | undefined, health: number, room = Infinity): void {
    const seat = this.#seats++;
    if (seat) this.strengths[seat - 1] = this.#strength;
    if (this.roles[seat]?.id !== (role ?? SOLO)) this.roles[seat] = this.role(role ?? SOLO);
    this.healths[seat] = health;
    this.#rooms[seat] = room;
    this.#strength = 0;
    this.#sums = this.#glancing ? undefined : this.network?.begin(seat);
  }

  add(feature: Feature, amount: number): void {
    this.count(this.known(feature), amount);
  }

  count(known: Worth, amount: number): void {
    this.#strength += (known.term[0] as number) * amount;
    if (known.inputs !== undefined && this.#sums !== undefined) addTo(this.#sums, known.inputs, amount);
    if (!known.tag) return;
    const tag = known.tag * amount * this.#seats;
    if (known.sort === 'passing') this.passing += tag;
    else this.lasting += tag;
    if (known.sort !== 'lasting') return;
    if (!known.trained) this.unknown += tag;
    if (!known.trained || Math.abs(known.term[0] as number) < FAINT) this.unpriced += tag;
  }

  /** What a little more of any feature would add to a seat's lead in strength over its enemies, in the latest position. */
  margins(seat: number): (feature: Feature) => number {
    const signs = this.sideOf.map((side, other) => (other === seat ? 1 : side === this.sideOf[seat] ? 0 : -1));
    const slopes = this.network?.blame(this, signs)[seat]?.slice() ?? [];
    return (feature) => {
      const { term, inputs = NO_INPUTS } = this.known(feature);
      return inputs.reduce((sum, weight, at) => sum + weight * (slopes[at] as number), term[0] as number);
    };
  }

  /** The learned weight of a name; 0 for one that training never saw. */
  term(name: string): number {
    return this.#terms.get(name) ?? 0;
  }

  role(id: string): Role {
    let role = this.#roles.get(id);
    if (!role) {
      const side = this.weights.sides.find((roles) => roles.includes(id))?.[0] ?? id;
      this.#roles.set(id, (role = { id, side, index: this.#roles.size }));
    }
    return role;
  }

  /** What a seat of one role adds to a side, at some stage. Before training, a side counts only its own strength. */
  row(role: Role, side: string, stage = ''): Row {
    const names = rowNames(side, role.id, stage);
    const guesses = role.side === side ? [0.05, 0, 0, 0.35] : [];
    return { names, values: Float64Array.from(names, (name, input) => this.term(name) + (guesses[input] ?? 0)) };
  }

  /** The row by which a seat counts for a side of the latest position, if it counts at all. */
  rowAt(seat: number, side: number): Row | undefined {
    const role = this.roles[seat] as Role;
    if (!this.healths[seat] || (role.id === SOLO && this.sideOf[seat] !== side)) return undefined;
    const scorer = this.roles[this.sides[side] as number] as Role;
    const { rows, name } = this.#stage;
    return ((rows[scorer.index] ??= [])[role.index] ??= this.row(role, scorer.side, name));
  }

  /** The weights of a side's own score in the latest position. */
  baseAt(side: number): Row {
    const role = this.roles[this.sides[side] as number] as Role;
    let base = this.#stage.bases[role.index];
    if (!base) {
      const names = baseNames(role.side, this.#stage.name);
      base = this.#stage.bases[role.index] = { names, values: Float64Array.from(names, (name) => this.term(name)) };
    }
    return base;
  }

  /** Whether every seat of a side is out, in the latest position. */
  isOut(side: number): boolean {
    for (let seat = 0; seat < this.#seats; seat++) if (this.sideOf[seat] === side && this.healths[seat]) return false;
    return true;
  }

  known(feature: Feature): Worth {
    let known = this.#worths.get(feature);
    if (!known) {
      const { names, guess, inputs, since = 1, sort } = feature;
      const own = names.at(-1) ?? '';
      const later = sort === 'passing' || sort === 'lasting';
      known = {
        term: Float64Array.of(
          since > this.weights.version ? 0 : names.reduce((sum, name) => sum + this.term(name), guess),
        ),
        inputs: inputs && this.network?.weigh(inputs),
        sort,
        tag: later ? [...own].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 1_000_003, 1) + 1 : 0,
        trained: this.#terms.has(own),
      };
      this.#worths.set(feature, known);
    }
    return known;
  }

  #findSides(): void {
    const { roles, sides, sideOf } = this;
    let count = 0;
    let alive = 0;
    // A bit for each role that is alive, and another for each that is alive in more than one seat.
    let once = 0;
    let twice = 0;
    for (let seat = 0; seat < this.#seats; seat++) {
      const { side: name, index } = roles[seat] as Role;
      let side = name === SOLO ? count : 0;
      while (side < count && roles[sides[side] as number]?.side !== name) side++;
      if (side === count) sides[count++] = seat;
      sideOf[seat] = side;
      if (!this.healths[seat]) continue;
      alive++;
      twice |= once & (1 << index);
      once |= 1 << index;
    }
    if (sides.length !== count || this.chances.length !== count) sides.length = this.chances.length = count;
    if (sideOf.length !== this.#seats) sideOf.length = this.#seats;
    this.few = 2 / Math.max(alive, 2);
    this.#stage = this.#stages.get(once + twice * 2 ** 16) ?? this.#newStage(once, twice);
  }

  #newStage(once: number, twice: number): Stage {
    const alive = [...this.#roles.values()].filter(({ index }) => once & (1 << index));
    const name = stageName(alive.flatMap(({ id, index }) => (twice & (1 << index) ? [id, id] : [id])));
    const stage = { name, bases: [], rows: [] };
    this.#stages.set(once + twice * 2 ** 16, stage);
    return stage;
  }

  #score(): void {
    const { chances, few } = this;
    const inputs = this.#inputs;
    for (let side = 0; side < chances.length; side++)
      chances[side] = scoreOf(this.baseAt(side), baseInputs(inputs, this.isOut(side), few));
    for (let seat = 0; seat < this.#seats; seat++) {
      if (!this.healths[seat]) continue;
      rowInputs(inputs, this.strengths[seat] as number, this.healths[seat] as number, few);
      for (let side = 0; side < chances.length; side++) {
        const row = this.rowAt(seat, side);
        if (row) (chances[side] as number) += scoreOf(row, inputs);
      }
    }
    let top = -Infinity;
    for (const score of chances) top = Math.max(top, score);
    let sum = 0;
    for (let side = 0; side < chances.length; side++) sum += chances[side] = exp((chances[side] as number) - top);
    for (let side = 0; side < chances.length; side++) (chances[side] as number) /= sum;
  }
}
