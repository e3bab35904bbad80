import type { Feature, FeatureSink, Position, Weights } from '@peachgarden/engine';
import { exp } from '../search/portable.js';

/** The role of every seat in a game without roles, where each is a side of its own. */
const SOLO = 'seat';

/**
 * What a living seat adds to the score of a side. `frailty` is 1 / health. The second three are the first three times
 * 2 / (seats alive), since one seat matters more at a smaller table.
 */
const INPUTS = ['strength', 'alive', 'frailty', 'strength-few', 'alive-few', 'frailty-few'];

/** A side's score before any seat is counted: always, times 2 / (seats alive), and once all its seats are out. */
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
  readonly base: Row;
  /** What a seat of this role adds to each side. */
  readonly rows: Map<string, Row>;
}

/** An amount added to one seat's strength, for something that no feature shows. */
export interface Shift {
  readonly seat: number;
  readonly amount: number;
}

const models = new WeakMap<Weights, Model>();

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

  #seats = 0;
  readonly #terms: Map<string, number>;
  readonly #worths = new WeakMap<Feature, number>();
  readonly #roles = new Map<string, Role>();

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
    this.roles[seat] = this.role(role ?? SOLO);
    this.healths[seat] = health;
    this.strengths[seat] = 0;
  }

  add(feature: Feature, amount: number): void {
    (this.strengths[this.#seats - 1] as number) += this.worth(feature) * amount;
  }

  /** What one of a feature adds to a seat's strength. */
  worth(feature: Feature): number {
    let worth = this.#worths.get(feature);
    if (worth === undefined) {
      worth = feature.names.reduce((sum, name) => sum + this.term(name), feature.guess);
      this.#worths.set(feature, worth);
    }
    return worth;
  }

  /** The learned weight of a name; 0 for one that training never saw. */
  term(name: string): number {
    return this.#terms.get(name) ?? 0;
  }

  role(id: string): Role {
    let role = this.#roles.get(id);
    if (!role) {
      const side = this.weights.sides.find((roles) => roles.includes(id))?.[0] ?? id;
      const names = BASES.map((base) => `${side}/${base}`);
      role = { id, side, base: { names, values: names.map((name) => this.term(name)) }, rows: new Map() };
      this.#roles.set(id, role);
    }
    return role;
  }

  /** What a seat of one role adds to a side. Before training, a side counts only the strength of its own seats. */
  row(role: Role, side: string): Row {
    let row = role.rows.get(side);
    if (!row) {
      const names = INPUTS.map((input) => `${side}/${role.id}/${input}`);
      const guesses = role.side === side ? [0.05, 0, 0, 0.35, 0, 0] : [];
      row = { names, values: names.map((name, input) => this.term(name) + (guesses[input] ?? 0)) };
      role.rows.set(side, row);
    }
    return row;
  }

  /** The row by which a seat counts for a side of the latest position, if it counts at all. */
  rowAt(seat: number, side: number): Row | undefined {
    const role = this.roles[seat] as Role;
    if (!this.healths[seat] || (role.id === SOLO && this.sideOf[seat] !== side)) return undefined;
    return this.row(role, (this.roles[this.sides[side] as number] as Role).side);
  }

  /** Whether every seat of a side is out, in the latest position. */
  isOut(side: number): boolean {
    for (let seat = 0; seat < this.#seats; seat++) if (this.sideOf[seat] === side && this.healths[seat]) return false;
    return true;
  }

  #list(position: Described, ending: boolean): void {
    const { roles, sides, sideOf } = this;
    this.#seats = 0;
    position.features?.(this, ending);
    let count = 0;
    let alive = 0;
    for (let seat = 0; seat < this.#seats; seat++) {
      const { side: name } = roles[seat] as Role;
      let side = name === SOLO ? count : 0;
      while (side < count && roles[sides[side] as number]?.side !== name) side++;
      if (side === count) sides[count++] = seat;
      sideOf[seat] = side;
      if (this.healths[seat]) alive++;
    }
    if (sides.length !== count || this.chances.length !== count) sides.length = this.chances.length = count;
    if (sideOf.length !== this.#seats) sideOf.length = this.#seats;
    this.few = 2 / Math.max(alive, 2);
  }

  #score(): void {
    const { chances, few } = this;
    let top = -Infinity;
    for (let side = 0; side < chances.length; side++) {
      const base = (this.roles[this.sides[side] as number] as Role).base.values as [number, number, number];
      let score = base[0] + base[1] * few + (this.isOut(side) ? base[2] : 0);
      for (let seat = 0; seat < this.#seats; seat++) {
        const row = this.rowAt(seat, side)?.values as [number, number, number, number, number, number] | undefined;
        if (!row) continue;
        score += (row[0] + row[3] * few) * (this.strengths[seat] as number) + row[1] + row[4] * few;
        score += (row[2] + row[5] * few) / (this.healths[seat] as number);
      }
      chances[side] = score;
      top = Math.max(top, score);
    }
    let sum = 0;
    for (let side = 0; side < chances.length; side++) sum += chances[side] = exp((chances[side] as number) - top);
    for (let side = 0; side < chances.length; side++) (chances[side] as number) /= sum;
  }
}
