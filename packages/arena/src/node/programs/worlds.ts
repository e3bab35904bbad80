import { InputError, Random } from '@peachgarden/engine';
import type { Decision, Position } from '@peachgarden/engine';

const MAX_WORLDS = 20_000;
const MAX_PLAYOUT = 100_000;

/** A line from a program, not yet checked. */
export type Request = Readonly<Record<string, unknown>>;

/** A request that cannot be met. The program is told why, and plays on. Protocol text is for programmers: English only. */
class Refusal extends Error {}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** The worlds that a program has imagined during one pick. They never change: trying a pick makes a new one. */
export class Worlds {
  readonly #worlds = new Map<unknown, Position>();
  #made = 0;

  constructor(
    private readonly decision: Decision,
    private readonly seats: number,
  ) {}

  /** The reply to a request, or undefined if it is of no known type. */
  answer(request: Request): object | undefined {
    try {
      switch (request.type) {
        case 'imagine':
          return this.#keep(this.decision.imagine(this.#random(request)));
        case 'try':
          return this.#try(request);
        case 'playout':
          return this.#playout(request);
        case 'view':
          return this.#view(request);
        case 'forget':
          this.#world(request);
          this.#worlds.delete(request.world);
          return { type: 'forgotten' };
        default:
          return undefined;
      }
    } catch (error) {
      if (error instanceof Refusal || error instanceof InputError) return { type: 'error', reason: error.message };
      throw error;
    }
  }

  #try(request: Request): object {
    const { picks } = request;
    const world = this.#world(request).fork();
    if (!Array.isArray(picks) || !picks.every((pick) => typeof pick === 'string'))
      throw new Refusal('"picks" must be a list of strings.');
    for (const pick of picks) world.apply(pick);
    return this.#keep(world);
  }

  #playout(request: Request): object {
    const world = this.#world(request).fork();
    const random = this.#random(request);
    for (let picks = 0; !world.result && picks < MAX_PLAYOUT; picks++) world.apply(random.pick(world.actions()));
    return { type: 'result', winners: world.result?.winners ?? [] };
  }

  #view(request: Request): object {
    const { seat = this.decision.seat } = request;
    if (seat !== 'all' && !(isCount(seat) && seat < this.seats)) throw new Refusal('"seat" must be a seat or "all".');
    return { type: 'view', view: this.#world(request).view(seat) };
  }

  #keep(world: Position): object {
    if (this.#worlds.size >= MAX_WORLDS)
      throw new Refusal(`At most ${MAX_WORLDS} worlds are kept at once. Forget some.`);
    this.#worlds.set(this.#made, world);
    const { toMove, quiet, result } = world;
    const value = result ? undefined : world.evaluate?.(this.decision.seat);
    return {
      type: 'world',
      world: this.#made++,
      toMove,
      actions: world.actions(),
      quiet,
      winners: result?.winners ?? null,
      value: value ?? null,
    };
  }

  #world({ world }: Request): Position {
    const found = this.#worlds.get(world);
    if (!found) throw new Refusal('There is no such world. Worlds last until you pick.');
    return found;
  }

  #random({ seed }: Request): Random {
    if (seed === undefined) return this.decision.random;
    if (!isCount(seed)) throw new Refusal('"seed" must be a whole number from 0 to 2^53 - 1.');
    return new Random(seed);
  }
}
