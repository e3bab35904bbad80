import type { Feature, FeatureSink, Position, Weights } from '@peachgarden/engine';
import { exp } from '../search/portable.js';

/** The role of every seat in a game without roles, where each is a side of its own. */
const SOLO = 'seat';

/**
 * What a living seat adds to the score of a side. `frailty` is 1 / health. `few` is 2 / (seats alive), by which an
 * input is multiplied, since one seat matters more at a smaller table.
 */
const INPUTS = ['strength', 'alive', 'frailty', 'strength-few', 'alive-few', 'frailty-few', 'health', 'health-few'];
/** These count again for each stage of a game: an ally of convenience is a rival once the common enemy is out. */
const STAGE_INPUTS = ['strength', 'frailty'];

/** A side's score before any seat is counted: always, times `few`, and once all its seats are out. Then its stage. */
const BASES = ['base', 'base-few', 'out'];

/** Anything that lists features: a position, or a record of one. */
export type Described = Pick<Position, 'features'>;

/** Weights that belong together, with the names that they are stored under. */
export interface Row {
  readonly names: readonly string[];
  readonly values: readonly number[];
}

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
}

interface Worth {
  readonly worth: number;
  /** Not 0 if its worth shows only in later play. */
  readonly tag: number;
  readonly trained: boolean;
}

const models = new WeakMap<Weights, Model>();

/** How fast a row's score rises with a seat's strength. */
export function stakeOf({ values }: Row, few: number): number {
  return (values[0] as number) + (values[3] as number) * few + (values[8] as number);
}

/**
 * Each side's chance to win. A seat's features add up to its strength, with the same weights for every role. Each side
 * scores every seat by that seat's role, and the chances are the softmax of the scores.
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

  #seats = 0;
  #strength = 0;
  #stage: Stage = { name: '', bases: [], rows: [] };
  readonly #terms: Map<string, number>;
  readonly #worths = new WeakMap<Feature, Worth>();
  readonly #roles = new Map<string, Role>();
  readonly #stages = new Map<number, Stage>();

  private constructor(private readonly weights: Weights) {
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
    this.#list(position, ending);
    for (const shift of shifts) (this.strengths[shift.seat] as number) += shift.amount;
    this.#score();
    return this.chances[this.sideOf[seat] as number] as number;
  }

  /** Works out every side's chance. */
  read(position: Described, ending: boolean): this {
    this.#list(position, ending);
    this.#score();
    return this;
  }

  seat(role: string | undefined, health: number): void {
    const seat = this.#seats++;
    if (seat) this.strengths[seat - 1] = this.#strength;
    if (this.roles[seat]?.id !== (role ?? SOLO)) this.roles[seat] = this.role(role ?? SOLO);
    this.healths[seat] = health;
    this.#strength = 0;
  }

  add(feature: Feature, amount: number): void {
    const known = this.#known(feature);
    this.#strength += known.worth * amount;
    if (!known.tag) return;
    const tag = known.tag * amount * this.#seats;
    if (feature.sort === 'passing') this.passing += tag;
    else this.lasting += tag;
    if (feature.sort === 'lasting' && !known.trained) this.unknown += tag;
  }

  /** What one of a feature adds to a seat's strength. */
  worth(feature: Feature): number {
    return this.#known(feature).worth;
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
    const names = [
      ...INPUTS.map((input) => `${side}/${role.id}/${input}`),
      ...STAGE_INPUTS.map((input) => `${side}/${role.id}/${input}@${stage}`),
    ];
    const guesses = role.side === side ? [0.05, 0, 0, 0.35] : [];
    return { names, values: names.map((name, input) => this.term(name) + (guesses[input] ?? 0)) };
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
      const names = [...BASES, `base@${this.#stage.name}`].map((name) => `${role.side}/${name}`);
      base = this.#stage.bases[role.index] = { names, values: names.map((name) => this.term(name)) };
    }
    return base;
  }

  /** Whether every seat of a side is out, in the latest position. */
  isOut(side: number): boolean {
    for (let seat = 0; seat < this.#seats; seat++) if (this.sideOf[seat] === side && this.healths[seat]) return false;
    return true;
  }

  #known(feature: Feature): Worth {
    let known = this.#worths.get(feature);
    if (!known) {
      const { names, guess, since = 1, sort } = feature;
      const own = names.at(-1) ?? '';
      const later = sort === 'passing' || sort === 'lasting';
      known = {
        worth: since > this.weights.version ? 0 : names.reduce((sum, name) => sum + this.term(name), guess),
        tag: later ? [...own].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 1_000_003, 1) + 1 : 0,
        trained: this.#terms.has(own),
      };
      this.#worths.set(feature, known);
    }
    return known;
  }

  #list(position: Described, ending: boolean): void {
    const { roles, sides, sideOf } = this;
    this.#seats = this.passing = this.lasting = this.unknown = 0;
    position.features?.(this, ending);
    this.strengths[this.#seats - 1] = this.#strength;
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
    const name = alive.map(({ id, index }) => (twice & (1 << index) ? `${id}*` : id)).sort();
    const stage = { name: name.join('+'), bases: [], rows: [] };
    this.#stages.set(once + twice * 2 ** 16, stage);
    return stage;
  }

  #score(): void {
    const { chances, few } = this;
    let top = -Infinity;
    for (let side = 0; side < chances.length; side++) {
      const base = this.baseAt(side).values as [number, number, number, number];
      let score = base[0] + base[1] * few + (this.isOut(side) ? base[2] : 0) + base[3];
      for (let seat = 0; seat < this.#seats; seat++) {
        const row = this.rowAt(seat, side);
        if (!row) continue;
        const by = row.values as [number, number, number, number, number, number, number, number, number, number];
        const health = this.healths[seat] as number;
        score += stakeOf(row, few) * (this.strengths[seat] as number) + by[1] + by[4] * few;
        score += (by[2] + by[5] * few + by[9]) / health + (by[6] + by[7] * few) * health;
      }
      chances[side] = score;
      top = Math.max(top, score);
    }
    let sum = 0;
    for (let side = 0; side < chances.length; side++) sum += chances[side] = exp((chances[side] as number) - top);
    for (let side = 0; side < chances.length; side++) (chances[side] as number) /= sum;
  }
}
