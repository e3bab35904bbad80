/** A call to the clock, or to chance from outside the game. */
export interface Sprung {
  readonly kind: 'clock' | 'random';
  /** Such as `Math.random`. */
  readonly call: string;
  /** Starts at the caller. */
  readonly stack: string;
}

const WATCHED = {
  'Math.random': 'random',
  'crypto.getRandomValues': 'random',
  'crypto.randomUUID': 'random',
  'Date.now': 'clock',
  'performance.now': 'clock',
  'process.hrtime.bigint': 'clock',
  'process.hrtime': 'clock',
  'process.uptime': 'clock',
  Date: 'clock',
} as const;

type Holder = Record<string, unknown>;

/** Notes every use of the clock and of global chance. It changes the globals for good, so it needs its own thread. */
export class Traps {
  /** The clock, unwatched. */
  readonly now = Date.now;
  #sprung: Sprung[] = [];

  constructor() {
    for (const [call, kind] of Object.entries(WATCHED)) {
      const path = call.split('.');
      const name = path.pop() as string;
      const holder = path.reduce(
        (outer, field) => outer?.[field] as Holder | undefined,
        globalThis as Holder | undefined,
      );
      const original = holder?.[name] as ((...given: unknown[]) => object) | undefined;
      if (!holder || !original) continue;
      const spring = (): void => {
        if (this.#sprung.length >= 1000) return;
        // The first two frames are this function and the proxy's.
        this.#sprung.push({ kind, call, stack: (new Error().stack ?? '').split('\n').slice(3).join('\n') });
      };
      holder[name] = new Proxy(original, {
        apply: (target, self, given: unknown[]) => (spring(), Reflect.apply(target, self, given)),
        construct(target, given: unknown[], subclass) {
          if (!given.length) spring();
          return Reflect.construct(target, given, subclass) as object;
        },
      });
    }
  }

  /** The calls since the last time that this was asked. */
  take(): Sprung[] {
    const sprung = this.#sprung;
    if (sprung.length) this.#sprung = [];
    return sprung.length ? sprung : [];
  }
}
