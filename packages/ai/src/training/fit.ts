import type { Feature, Random, Weights } from '@peachgarden/engine';
import { Model } from '../learned/model.js';
import type { Worth } from '../learned/model.js';
import { NETWORK_SCALE, addTo, readLine } from '../learned/network.js';
import { BASE_SPREADS, ROW_SPREADS, baseInputs, rowInputs, stakeOf } from '../learned/rows.js';
import type { Row } from '../learned/rows.js';
import { Drift, Tie } from './descent.js';
import type { Evidence, Listing } from './evidence.js';

/** Terms are stored to three decimals. */
const PRECISION = 1000;
/** How far from 0 one of the network's weights is likely to be. */
const INPUT_SPREAD = 0.35;
/** A name with a colon is one of a kind that shares a name, such as one card among those in hand. */
const KIND_SPREAD = 0.2;
/** New weights of the network start out apart by this share of their spread. */
const SCATTER = 0.5;
/** A blended target varies far less than a game's result does, and so counts for this many results. */
const CALM = 1.5;
/** A target blends about this many later positions for each living seat. */
const REACH = 1.5;
/** A weight that earlier training has found is held this much more tightly than a guess. */
const EARLIER = 0.25;

/** A feature as the model has it, with the ties that move its worth and its weights in the network. */
interface Known {
  readonly worth: Worth;
  readonly term: Tie;
  readonly inputs: Tie | undefined;
}

/** Evidence whose entries have been looked up. A seat's entry is its role. */
export interface Prepared {
  readonly entries: readonly (Known | string | undefined)[];
  readonly games: readonly Listing[];
}

/** Fits weights to games by temporal-difference learning, holding each towards where it started. */
export class Fitter {
  readonly #model: Model;
  readonly #terms = new Map<string, Drift>();
  readonly #inputs = new Map<string, Drift>();
  readonly #features = new Map<string, Known>();
  readonly #ties = new Map<Float64Array, Tie>();
  /** By seat, how fast the loss rises with its strength. */
  readonly #errors: number[] = [];
  readonly #rowInputs = new Float64Array(ROW_SPREADS.length);

  constructor(
    private readonly start: Weights,
    private readonly random: Random,
  ) {
    this.#model = new Model(start);
  }

  prepare({ entries, games }: Evidence): Prepared {
    return { games, entries: entries.map((entry) => ('names' in entry ? this.#know(entry) : entry.role)) };
  }

  /** One step on some games, which are a `share` of all that there will be. `rate` is as for `Drift.step`. */
  learn({ entries, games }: Prepared, rate: number, share: number): void {
    for (const game of games) this.#study(entries, game);
    for (const tie of this.#ties.values()) tie.share();
    for (const drift of this.#terms.values()) drift.step(rate, share);
    for (const drift of this.#inputs.values()) drift.step(rate, share);
    for (const tie of this.#ties.values()) tie.follow();
  }

  /** The weights so far, rounded as they are stored, and in order of name. */
  get weights(): Weights {
    const { terms, network } = this.start;
    const moved = [...this.#terms].map(([name, { values }]): [string, number] => [
      name,
      Math.round((this.#model.term(name) + (values[0] as number)) * PRECISION) / PRECISION,
    ]);
    const lines = [...this.#inputs].map(([name, { values }]): [string, string] => {
      const start = network && Object.hasOwn(network.inputs, name) ? readLine(network.inputs[name] as string) : [];
      return [
        name,
        Array.from(values, (value, at) => Math.round((value + (start[at] ?? 0)) * NETWORK_SCALE)).join(' '),
      ];
    });
    return {
      ...this.start,
      terms: merged(terms, moved),
      ...(network && { network: { ...network, inputs: merged(network.inputs, lines) } }),
    };
  }

  /** Each position's target is a blend of the later evaluations and the result. */
  #study(entries: Prepared['entries'], game: Listing): void {
    const model = this.#model;
    let targets: number[] | undefined;
    for (let position = game.ends.length - 1; position >= 0; position--) {
      const [from, to] = [game.ends[position - 1] ?? 0, game.ends[position] as number];
      model.begin();
      for (let at = from; at < to; at++) {
        const entry = entries[game.entries[at] as number];
        if (typeof entry === 'object') model.count(entry.worth, game.amounts[at] as number);
        else model.seat(entry, game.amounts[at] as number);
      }
      const { chances, sides, few } = model.finish();
      targets ??= shares(sides.map((seat, side) => game.payoffs?.[seat] ?? (chances[side] as number)));
      // The blend reaches about a round ahead. Positions that close share their luck, so together they count as one.
      const step = 1 / (REACH * (1 + 2 / few));
      this.#blameSides(targets, CALM * step);
      this.#blameFeatures(entries, game, from, to);
      for (let side = 0; side < chances.length; side++)
        (targets[side] as number) += step * ((chances[side] as number) - (targets[side] as number));
    }
  }

  #blameSides(targets: readonly number[], weight: number): void {
    const model = this.#model;
    const { chances, few, sideOf, healths, strengths } = model;
    const errors = this.#errors;
    const inputs = this.#rowInputs;
    for (let seat = 0; seat < sideOf.length; seat++) errors[seat] = 0;
    for (let side = 0; side < chances.length; side++) {
      const error = weight * ((chances[side] as number) - (targets[side] as number));
      accrue(this.#tieRow(model.baseAt(side), BASE_SPREADS), error, baseInputs(inputs, model.isOut(side), few));
      for (let seat = 0; seat < sideOf.length; seat++) {
        const row = model.rowAt(seat, side);
        if (!row) continue;
        const strength = strengths[seat] as number;
        accrue(this.#tieRow(row, ROW_SPREADS), error, rowInputs(inputs, strength, healths[seat] as number, few));
        (errors[seat] as number) += error * stakeOf(row, few, strength);
      }
    }
  }

  #blameFeatures(entries: Prepared['entries'], game: Listing, from: number, to: number): void {
    const sums = this.#model.network?.blame(this.#model, this.#errors);
    for (let at = from, seat = -1; at < to; at++) {
      const entry = entries[game.entries[at] as number];
      const amount = game.amounts[at] as number;
      if (typeof entry !== 'object') seat++;
      else {
        (entry.term.gradient[0] as number) += amount * (this.#errors[seat] as number);
        if (entry.inputs && sums) addTo(entry.inputs.gradient, sums[seat] as Float64Array, amount);
      }
    }
  }

  /** Each thread has its own copy of a feature, so they are told apart by what they hold. */
  #know(feature: Feature): Known {
    const key = JSON.stringify(feature);
    let known = this.#features.get(key);
    if (!known) {
      const { names, spread, inputs = [] } = feature;
      const worth = this.#model.known(feature);
      const terms = names.map((name) => ({ drift: this.#term(name, spread), place: 0 }));
      const lines = (length: number) => inputs.map((name) => ({ drift: this.#input(name, length), place: 0 }));
      known = {
        worth,
        term: this.#tie(worth.term, terms),
        inputs: worth.inputs && this.#tie(worth.inputs, lines(worth.inputs.length)),
      };
      this.#features.set(key, known);
    }
    return known;
  }

  #tieRow({ names, values }: Row, spreads: readonly number[]): Tie {
    const part = (name: string, place: number) => ({ drift: this.#term(name, spreads[place] as number), place });
    return this.#ties.get(values) ?? this.#tie(values, names.map(part));
  }

  #tie(...[values, parts]: ConstructorParameters<typeof Tie>): Tie {
    const tie = new Tie(values, parts);
    this.#ties.set(values, tie);
    return tie;
  }

  #term(name: string, spread: number): Drift {
    let drift = this.#terms.get(name);
    if (!drift)
      this.#terms.set(name, (drift = new Drift(1, spread * (Object.hasOwn(this.start.terms, name) ? EARLIER : 1))));
    return drift;
  }

  #input(name: string, length: number): Drift {
    let drift = this.#inputs.get(name);
    if (!drift) {
      const earlier = this.start.network?.inputs ?? {};
      const spread = (name.includes(':') ? KIND_SPREAD : INPUT_SPREAD) * (Object.hasOwn(earlier, name) ? EARLIER : 1);
      this.#inputs.set(name, (drift = new Drift(length, spread)));
      // Units that began alike would learn alike for ever.
      if (!Object.keys(earlier).length)
        drift.values.set(drift.values.map(() => SCATTER * spread * (2 * this.random.fraction() - 1)));
    }
    return drift;
  }
}

function accrue({ gradient }: Tie, error: number, inputs: Float64Array): void {
  for (let at = 0; at < gradient.length; at++) (gradient[at] as number) += error * (inputs[at] as number);
}

function shares(amounts: readonly number[]): number[] {
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return amounts.map((amount) => (total ? amount / total : 1 / amounts.length));
}

function merged<Value>(
  start: Readonly<Record<string, Value>>,
  moved: readonly [string, Value][],
): Record<string, Value> {
  const all = [...new Map([...Object.entries(start), ...moved])];
  return Object.fromEntries(all.filter(([, value]) => value !== 0).sort(([a], [b]) => (a < b ? -1 : 1)));
}
