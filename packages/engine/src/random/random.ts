import { InputError } from '../errors.js';

const WORD = 0x1_0000_0000;

/** A whole number from 0 to 2^53 - 1, or 32 hexadecimal digits: too many to search for from one's own hand. */
export type Seed = number | string;

/** What a long seed looks like. */
export const LONG_SEED = /^[0-9a-f]{32}$/;

/** The murmur3 finaliser: every input bit reaches every output bit. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

function wordsOf(seed: string): RandomState {
  return [0, 8, 16, 24].map((at) => parseInt(seed.slice(at, at + 8), 16) | 0) as unknown as RandomState;
}

/** Folds a seed and a label into 32 bits. The fold loses bits, so it cannot be run backwards to the seed. */
function fold(seed: Seed, label: number): number {
  if (typeof seed === 'string') return wordsOf(seed).reduce((folded, word) => mix(folded ^ word), mix(label));
  return mix(mix((seed | 0) ^ mix((label + 0x9e3779b9) | 0)) ^ ((seed / WORD) | 0));
}

/** Where a generator has got to, as JSON. */
export type RandomState = readonly [number, number, number, number];

/**
 * A seeded generator (sfc32) that gives the same numbers on every JavaScript engine.
 * Its output, its seeding and `shuffle` are part of the record format, and must never change.
 */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #count = 1;

  constructor(whole: Seed) {
    const seed = typeof whole === 'number' ? whole : 0;
    this.#a = mix(((seed | 0) + 0x9e3779b9) | 0);
    this.#b = mix(((seed / WORD) | 0) ^ this.#a ^ 0x7f4a7c15);
    this.#c = mix((this.#a + this.#b + 0x6a09e667) | 0);
    if (typeof whole === 'string') this.state = wordsOf(whole);
  }

  /** @internal */
  get state(): RandomState {
    return [this.#a, this.#b, this.#c, this.#count];
  }

  /** @internal */
  set state(state: RandomState) {
    [this.#a, this.#b, this.#c, this.#count] = state;
  }

  #next(): number {
    const b = this.#b;
    const c = this.#c;
    const word = (((this.#a + b) | 0) + this.#count) | 0;
    this.#count = (this.#count + 1) | 0;
    this.#a = b ^ (b >>> 9);
    this.#b = (c + (c << 3)) | 0;
    this.#c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return Math.floor(((this.#next() >>> 0) / WORD) * bound);
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.#next() >>> 0) / WORD;
  }

  /** One of a list that is not empty. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  /** Shuffles in place (Fisher-Yates, from the end) and returns the list. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last] as T;
      items[last] = items[other] as T;
      items[other] = item;
    }
    return items;
  }

  /** A seed for another generator. */
  seed(): number {
    return (this.#next() >>> 11) * WORD + (this.#next() >>> 0);
  }

  /** A copy that goes on to give the same numbers. */
  clone(): Random {
    const copy = new Random(0);
    copy.#a = this.#a;
    copy.#b = this.#b;
    copy.#c = this.#c;
    copy.#count = this.#count;
    return copy;
  }
}

/** The seed of one match in a series. The first has the series' own, so that the seed in any record deals it again. */
export function matchSeed(seed: number, number: number): number {
  // A label has 32 bits, so each run of 2^32 matches is a series of its own.
  if (number >= WORD) return matchSeed(new Random(fold(seed, number / WORD)).seed(), number % WORD);
  return number === 0 ? seed : (fold(seed, ~number) >>> 11) * WORD + (fold(seed, number) >>> 0);
}

/** The stream of one seat's opponent, apart from the deal and from every other seat. */
export function seatRandom(seed: Seed, seat: number): Random {
  return new Random(fold(seed, 0x40000000 + seat));
}

/** A fresh seed, short enough to type. */
export function newSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 24) * WORD + low;
}

/** A fresh seed of 128 bits. */
export function newLongSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, '0')).join('');
}

/** A seed from a number or from typed digits. */
export function parseSeed(value: number | string): number {
  const seed = typeof value === 'number' ? value : /^\s*\d+\s*$/.test(value) ? Number(value) : NaN;
  if (Number.isSafeInteger(seed) && seed >= 0) return seed;
  throw new InputError('error.seed', { max: Number.MAX_SAFE_INTEGER, value: String(value) });
}
