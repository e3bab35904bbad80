import { Random } from '@peachgarden/engine';
import type { Weights } from '@peachgarden/engine';
import type { Evidence } from './evidence.js';
import { Fitter } from './fit.js';
import type { Prepared } from './fit.js';

/** How often a game is studied, on average. In a short training it is more, since a fit needs enough steps. */
const REVIEWS = 3;
const MIN_STUDIED = 6000;
/** Older games are forgotten once this many features are kept, at 8 bytes each. */
const MAX_KEPT = 40_000_000;
/** The rate of learning starts at this, over the square root of the number of games that will be studied. */
const PACE = 7;

const sizeOf = ({ games }: Prepared): number => games.reduce((sum, { entries }) => sum + entries.length, 0);

/** Studies each batch of games as it comes, and earlier ones again. What it learns depends only on their order. */
export class Course {
  readonly #random: Random;
  readonly #fitter: Fitter;
  readonly #kept: Prepared[] = [];
  readonly #reviews: number;
  #size = 0;
  #studied = 0;

  /** `games` is how many there will be. */
  constructor(
    start: Weights,
    private readonly games: number,
    seed: number,
  ) {
    this.#random = new Random(seed);
    this.#fitter = new Fitter(start, this.#random);
    this.#reviews = Math.max(REVIEWS, Math.min(100, Math.ceil(MIN_STUDIED / games)));
  }

  get weights(): Weights {
    return this.#fitter.weights;
  }

  add(evidence: Evidence): void {
    const kept = this.#kept;
    const latest = this.#fitter.prepare(evidence);
    kept.push(latest);
    for (this.#size += sizeOf(latest); this.#size > MAX_KEPT && kept.length > 1;)
      this.#size -= sizeOf(kept.shift() as Prepared);
    const total = this.games * this.#reviews;
    for (let review = 0; review < this.#reviews; review++) {
      const batch = review ? this.#random.pick(kept) : latest;
      // A long tail of small steps lets a rare feature's weights rest on many games, and not on the last few.
      const left = 1 - this.#studied / total;
      const rate = (PACE / Math.sqrt(total)) * left * left * left;
      this.#fitter.learn(batch, rate, batch.games.length / this.games);
      this.#studied += latest.games.length;
    }
  }
}
