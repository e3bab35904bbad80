/** How fast opponents move, from the slowest. */
export const SPEEDS = ['slow', 'normal', 'fast'] as const;

/** A speed at which opponents move. */
export type Speed = (typeof SPEEDS)[number];

const BEAT_MS: Readonly<Record<Speed, number>> = { slow: 1100, normal: 500, fast: 150 };

/** A chance to respond lasts at least this long at any speed. */
export const RESPONSE_MS = 600;

/** The share of a pause in which opponents may think, and of what is left of that, the share that one pick may use. */
const THINKING = 0.6;
const SHARE = 2 / 3;

/** Where opponents ignore their time limit, it lasts this many times the longest of their latest stretches of thought. */
const MARGIN = 1.25;
const REMEMBERED = 50;

/**
 * Says when the next frame may be shown. That depends on which prompts were put, which is public, and on how slow the
 * opponents have been before: the time that they spend thinking now passes inside the pause.
 */
export class Pace {
  /** The rest of the round is shown with no pauses. */
  skipping = false;
  #since = 0;
  #beat = false;
  #response = false;
  #responseMs = RESPONSE_MS;
  #thoughts: number[] = [];

  constructor(public speed: Speed) {}

  /** Milliseconds until the next frame is due. */
  get remaining(): number {
    return this.skipping ? 0 : Math.max(0, this.#since + this.#pause - performance.now());
  }

  /** Milliseconds that the next pick may take, so that it and any that follow fit inside the pause. */
  get thinking(): number {
    return this.skipping ? Infinity : Math.max(1, SHARE * (this.#since + THINKING * this.#pause - performance.now()));
  }

  get #pause(): number {
    return Math.max(this.#beat ? BEAT_MS[this.speed] : 0, this.#response ? this.#responseMs : 0);
  }

  /** Whether anything has happened by itself since the last frame. */
  get owed(): boolean {
    return this.#beat;
  }

  /** Notes a prompt that no person will answer. It is `covert` if people must not learn whether the seat had a choice. */
  owe(covert: boolean): void {
    // Counted from the last frame, a pause would be used up by the time that a person took to pass.
    if (!this.#beat) this.#since = performance.now();
    this.#beat = true;
    this.#response ||= covert;
  }

  /** Notes that the opponents have answered all that is owed. */
  answered(): void {
    if (this.#beat) this.#thoughts = [...this.#thoughts.slice(1 - REMEMBERED), performance.now() - this.#since];
  }

  /** Notes that a frame is on the screen from now. */
  shown(): void {
    this.#beat = this.#response = false;
    this.#responseMs = Math.max(RESPONSE_MS, MARGIN * Math.max(0, ...this.#thoughts));
  }

  /** Goes one step faster or slower. */
  shift(steps: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed;
  }
}
