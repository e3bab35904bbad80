/** How much of Adam's running means of the gradient, and of its square, is kept at each step. */
const MOMENTUM = 0.9;
const MEMORY = 0.998;

/** How far the weights under one name have moved since training began. */
export class Drift {
  readonly values: Float64Array;
  readonly gradient: Float64Array;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;
  /** What the running means would be if every gradient had been 1. */
  #full = { mean: 0, square: 0 };

  /** `spread` is how far each is likely to move in the end. */
  constructor(
    length: number,
    private readonly spread: number,
  ) {
    this.values = new Float64Array(length);
    this.gradient = new Float64Array(length);
    this.#means = new Float64Array(length);
    this.#squares = new Float64Array(length);
  }

  /** A step of Adam, of about `rate` spreads. `share` is the gradient's part of all the evidence, and so of the pull to 0. */
  step(rate: number, share: number): void {
    const { values, gradient, spread } = this;
    const full = this.#full;
    full.mean += (1 - MOMENTUM) * (1 - full.mean);
    full.square += (1 - MEMORY) * (1 - full.square);
    const pull = share / (spread * spread);
    const stride = (rate * spread * Math.sqrt(full.square)) / full.mean;
    for (let at = 0; at < values.length; at++) {
      const slope = (gradient[at] as number) + pull * (values[at] as number);
      const mean = (this.#means[at] = MOMENTUM * (this.#means[at] as number) + (1 - MOMENTUM) * slope);
      const square = (this.#squares[at] = MEMORY * (this.#squares[at] as number) + (1 - MEMORY) * slope * slope);
      (values[at] as number) -= (stride * mean) / (Math.sqrt(square) + pull * spread * 0.1);
      gradient[at] = 0;
    }
  }
}

/** Some numbers that a model works with, each the sum of some weights. It keeps them in step with those weights. */
export class Tie {
  readonly gradient: Float64Array;
  readonly #start: Float64Array;

  /** Each of `parts` is added to `values` from its place onwards. */
  constructor(
    private readonly values: Float64Array,
    private readonly parts: readonly { readonly drift: Drift; readonly place: number }[],
  ) {
    this.gradient = new Float64Array(values.length);
    this.#start = values.slice();
    this.follow();
  }

  /** Hands its gradient on to the weights. */
  share(): void {
    const { gradient } = this;
    for (const { drift, place } of this.parts)
      for (let at = 0; at < drift.values.length; at++) (drift.gradient[at] as number) += gradient[place + at] as number;
    gradient.fill(0);
  }

  follow(): void {
    const { values } = this;
    values.set(this.#start);
    for (const { drift, place } of this.parts)
      for (let at = 0; at < drift.values.length; at++) (values[place + at] as number) += drift.values[at] as number;
  }
}
