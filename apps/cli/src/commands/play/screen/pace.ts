/** How fast opponents move, from the slowest. */
export const SPEEDS = ['slow', 'normal', 'fast'] as const;

/** A speed at which opponents move. */
export type Speed = (typeof SPEEDS)[number];

const BEAT_MS: Readonly<Record<Speed, number>> = { slow: 1100, normal: 500, fast: 150 };

/** A chance to respond lasts at least this long at any speed: longer than opponents take to think about it. */
export const RESPONSE_MS = 600;

/**
 * Says when the next frame may be shown. That depends on which prompts were put, which is public, and on nothing else:
 * the time that an opponent spends thinking passes inside the pause.
 */
export class Pace {
  /** The rest of the round is shown with no pauses. */
  skipping = false;
  #shownAt = 0;
  #beat = false;
  #response = false;

  constructor(public speed: Speed) {}

  /** Milliseconds until the next frame is due. */
  get remaining(): number {
    const pause = Math.max(this.#beat ? BEAT_MS[this.speed] : 0, this.#response ? RESPONSE_MS : 0);
    return this.skipping ? 0 : Math.max(0, this.#shownAt + pause - performance.now());
  }

  /** Whether anything has happened by itself since the last frame. */
  get owed(): boolean {
    return this.#beat;
  }

  /** Notes a prompt that no person answered. It is `covert` if people must not learn whether the seat had a choice. */
  owe(covert: boolean): void {
    this.#beat = true;
    this.#response ||= covert;
  }

  /** Notes that a frame is on the screen from now. */
  shown(): void {
    this.#shownAt = performance.now();
    this.#beat = this.#response = false;
  }

  /** Goes one step faster or slower. */
  shift(steps: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed;
  }
}
