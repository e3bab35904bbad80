import type { Weights } from '@peachgarden/engine';

/** A weights file holds the network's weights as whole numbers of this part of 1. */
export const NETWORK_SCALE = 100;

/** What a unit adds to a seat's strength, or takes from it, for each point of its output. */
const GAIN = 0.3;

/** What the network needs to know of a table, by seat. */
export interface Standing {
  readonly sideOf: readonly number[];
  readonly healths: readonly number[];
}

/** The numbers in one of a weights file's lines. */
export function readLine(line: string): number[] {
  return line.split(' ').map((word) => Number(word) / NETWORK_SCALE);
}

/**
 * One hidden layer, which says what a seat's features are worth together, and against those of its enemies. An input has
 * two weights for each unit: one for the seat that has it, and one for that seat's enemies, who take their mean.
 */
export class Network {
  readonly units: number;
  /** By seat, the sum of its inputs' weights. */
  readonly #sums: Float64Array[] = [];
  /** By seat, how fast its strength rises with each unit's sum. */
  readonly #slopes: Float64Array[] = [];
  readonly #lines: ReadonlyMap<string, string>;

  constructor({ units, inputs }: NonNullable<Weights['network']>) {
    this.units = units;
    this.#lines = new Map(Object.entries(inputs));
  }

  /** The weights of a feature, which are the sum of those of its names. */
  weigh(names: readonly string[]): Float64Array {
    const weights = new Float64Array(2 * this.units);
    for (const name of names) {
      const line = this.#lines.get(name);
      if (line) readLine(line).forEach((weight, at) => ((weights[at] as number) += weight));
    }
    return weights;
  }

  /** Empties a seat's sums, and hands them out to be added to. */
  begin(seat: number): Float64Array {
    this.#slopes[seat] ??= new Float64Array(this.units);
    return (this.#sums[seat] ??= new Float64Array(2 * this.units)).fill(0);
  }

  /** Adds its output to the strength of each living seat. */
  strengthen(table: Standing, strengths: number[]): void {
    const { units } = this;
    for (let seat = 0; seat < table.sideOf.length; seat++) {
      if (!table.healths[seat]) continue;
      const own = this.#sums[seat] as Float64Array;
      const slopes = this.#slopes[seat] as Float64Array;
      const share = shareOfEach(table, seat);
      for (let enemy = 0; enemy < table.sideOf.length; enemy++)
        if (opposes(table, enemy, seat)) blend(own, 0, this.#sums[enemy] as Float64Array, units, units, share);
      let output = 0;
      for (let unit = 0; unit < units; unit++) {
        // The size of the sum, with its corner rounded off so that like positions get like values. Half count against.
        const sum = own[unit] as number;
        const root = Math.sqrt(sum * sum + 1);
        const gain = unit & 1 ? -GAIN : GAIN;
        output += gain * root;
        slopes[unit] = (gain * sum) / root;
      }
      (strengths[seat] as number) += output;
    }
  }

  /** Given how fast a loss rises with each seat's latest strength, says how fast it does with each of its sums. */
  blame(table: Standing, errors: readonly number[]): readonly Float64Array[] {
    const { units } = this;
    for (const sums of this.#sums) sums.fill(0);
    for (let seat = 0; seat < table.sideOf.length; seat++) {
      if (!table.healths[seat]) continue;
      const slopes = this.#slopes[seat] as Float64Array;
      const error = errors[seat] as number;
      const share = shareOfEach(table, seat);
      blend(this.#sums[seat] as Float64Array, 0, slopes, 0, units, error);
      for (let enemy = 0; enemy < table.sideOf.length; enemy++)
        if (opposes(table, enemy, seat))
          blend(this.#sums[enemy] as Float64Array, units, slopes, 0, units, error * share);
    }
    return this.#sums;
  }
}

function opposes({ sideOf, healths }: Standing, other: number, seat: number): boolean {
  return healths[other] !== 0 && sideOf[other] !== sideOf[seat];
}

function shareOfEach(table: Standing, seat: number): number {
  let enemies = 0;
  for (let other = 0; other < table.sideOf.length; other++) if (opposes(table, other, seat)) enemies++;
  return 1 / enemies;
}

function blend(into: Float64Array, at: number, from: Float64Array, start: number, count: number, factor: number): void {
  for (let step = 0; step < count; step++) (into[at + step] as number) += factor * (from[start + step] as number);
}

/** Adds a multiple of one list of weights to another. Their length is a multiple of 4, and four at a time are faster. */
export function addTo(into: Float64Array, from: Float64Array, factor: number): void {
  for (let at = 0; at < from.length; at += 4) {
    (into[at] as number) += factor * (from[at] as number);
    (into[at + 1] as number) += factor * (from[at + 1] as number);
    (into[at + 2] as number) += factor * (from[at + 2] as number);
    (into[at + 3] as number) += factor * (from[at + 3] as number);
  }
}
