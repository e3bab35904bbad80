import type { Feature, FeatureSink } from '@peachgarden/engine';
import { stakeOf } from '../learned/model.js';
import type { Model } from '../learned/model.js';

/** How far from 0 the weights of a side's bases and rows are likely to be, in the model's order. */
const BASE_SPREADS = [1, 1, 2, 0.4];
const ROW_SPREADS = [0.02, 0.15, 0.15, 0.05, 0.25, 0.25, 0.02, 0.04, 0.02, 0.12];

/** A position's features, kept until its game has ended. */
export class Snapshot implements FeatureSink {
  readonly seats: { role: string | undefined; health: number; features: Feature[]; amounts: number[] }[] = [];

  seat(role: string | undefined, health: number): void {
    this.seats.push({ role, health, features: [], amounts: [] });
  }

  add(feature: Feature, amount: number): void {
    const seat = this.seats.at(-1);
    seat?.features.push(feature);
    seat?.amounts.push(amount);
  }

  features(sink: FeatureSink): void {
    for (const { role, health, features, amounts } of this.seats) {
      sink.seat(role, health);
      features.forEach((feature, index) => sink.add(feature, amounts[index] as number));
    }
  }
}

/**
 * What some games say about the weights, as plain data: the normal equations `curvature × weights = pull` of a
 * Gauss-Newton step on the cross-entropy. Evidence adds up, so no position needs to be kept or sent.
 */
export interface Evidence {
  readonly names: string[];
  readonly spreads: number[];
  readonly pull: number[];
  /** The lower triangle, row by row. */
  readonly curvature: Float64Array[];
}

/** Collects evidence under names, in the order that they first appear. */
export class Ledger {
  readonly evidence: Evidence = { names: [], spreads: [], pull: [], curvature: [] };
  readonly #indices = new Map<string, number>();
  readonly #groups = new Map<readonly string[], readonly number[]>();

  /** Adds what one position teaches: that each side's chance there should have been nearer to its target. */
  learn(model: Model, snapshot: Snapshot, targets: readonly number[], weight: number): void {
    const { chances } = model.read(snapshot, false);
    const { indices, slopes } = this.#slopes(model, snapshot);
    const { names, pull, curvature } = this.evidence;
    const size = indices.length;
    const means = new Float64Array(size);
    const terms = new Float64Array(size);
    for (let at = 0; at < size; at++) {
      const index = indices[at] as number;
      terms[at] = model.term(names[index] as string);
      for (let side = 0; side < chances.length; side++) {
        (means[at] as number) += (chances[side] as number) * ((slopes[side] as Float64Array)[index] as number);
      }
    }
    const centred = new Float64Array(size);
    for (const [side, chance] of chances.entries()) {
      const slope = slopes[side] as Float64Array;
      let score = 0;
      for (let at = 0; at < size; at++) {
        centred[at] = (slope[indices[at] as number] as number) - (means[at] as number);
        score += (centred[at] as number) * (terms[at] as number);
      }
      const push = weight * (chance * score + (targets[side] as number) - chance);
      for (let at = 0; at < size; at++) {
        const index = indices[at] as number;
        const row = curvature[index] as Float64Array;
        const scaled = weight * chance * (centred[at] as number);
        (pull[index] as number) += push * (centred[at] as number);
        for (let to = 0; to <= at; to++) (row[indices[to] as number] as number) += scaled * (centred[to] as number);
      }
    }
  }

  /** Adds evidence that was collected elsewhere. */
  merge({ names, spreads, pull, curvature }: Evidence): void {
    const indices = names.map((name, at) => this.#index(name, spreads[at] as number));
    for (const [at, index] of indices.entries()) {
      (this.evidence.pull[index] as number) += pull[at] as number;
      for (const [to, value] of (curvature[at] as Float64Array).entries()) {
        const other = indices[to] as number;
        ((this.evidence.curvature[Math.max(index, other)] as Float64Array)[Math.min(index, other)] as number) += value;
      }
    }
  }

  /** Makes all the evidence so far count for less. */
  fade(factor: number): void {
    for (const values of [this.evidence.pull, ...this.evidence.curvature]) {
      for (let at = 0; at < values.length; at++) (values[at] as number) *= factor;
    }
  }

  /** The weights that a position depends on, in order, and for each side how fast its score rises with each weight. */
  #slopes(model: Model, snapshot: Snapshot): { indices: Int32Array; slopes: Float64Array[] } {
    const { few, sides } = model;
    const parts: { side: number; indices: readonly number[]; inputs: readonly number[] | number }[] = [];
    for (const side of sides.keys()) {
      const indices = this.#group(model.baseAt(side).names, BASE_SPREADS);
      parts.push({ side, indices, inputs: [1, few, Number(model.isOut(side)), 1] });
    }
    for (const [seat, { health, features, amounts }] of snapshot.seats.entries()) {
      const strength = model.strengths[seat] as number;
      const inputs = [
        strength,
        1,
        1 / health,
        strength * few,
        few,
        few / health,
        health,
        health * few,
        strength,
        1 / health,
      ];
      for (let side = 0; side < sides.length; side++) {
        const row = model.rowAt(seat, side);
        if (!row) continue;
        parts.push({ side, indices: this.#group(row.names, ROW_SPREADS), inputs });
        const stake = stakeOf(row, few);
        features.forEach(({ names, spread }, at) => {
          parts.push({ side, indices: this.#group(names, spread), inputs: stake * (amounts[at] as number) });
        });
      }
    }
    const slopes = sides.map(() => new Float64Array(this.evidence.names.length));
    const used = new Set<number>();
    for (const { side, indices, inputs } of parts) {
      const slope = slopes[side] as Float64Array;
      for (let at = 0; at < indices.length; at++) {
        const index = indices[at] as number;
        if (slope[index] === 0) used.add(index);
        (slope[index] as number) += typeof inputs === 'number' ? inputs : (inputs[at] as number);
      }
    }
    return { indices: Int32Array.from(used).sort(), slopes };
  }

  #group(names: readonly string[], spreads: readonly number[] | number): readonly number[] {
    let indices = this.#groups.get(names);
    if (!indices) {
      indices = names.map((name, at) =>
        this.#index(name, typeof spreads === 'number' ? spreads : (spreads[at] as number)),
      );
      this.#groups.set(names, indices);
    }
    return indices;
  }

  #index(name: string, spread: number): number {
    let index = this.#indices.get(name);
    if (index === undefined) {
      const { names, spreads, pull, curvature } = this.evidence;
      this.#indices.set(name, (index = names.length));
      names.push(name);
      spreads.push(spread);
      pull.push(0);
      curvature.push(new Float64Array(index + 1));
    }
    return index;
  }
}
