import { PASS } from '@peachgarden/engine';
import type { Action } from '@peachgarden/engine';
import type { Handle } from '@peachgarden/kingdoms';
import { PHASES } from '@peachgarden/kingdoms/inspect';
import type { TablePosition } from '@peachgarden/kingdoms/inspect';

/** The learner always has seat A. */
export const LEARNER = 0;

const PLAY = PHASES.indexOf('play');

/** What a free part is held to. */
export interface Bounds {
  /** The turn in whose play phase the game must be won. */
  readonly turn: number;
  /** The topmost card of the draw pile that the layout does not name, if there is one. */
  readonly unnamed: Handle | undefined;
}

/** A search met more positions than it was allowed. */
export class TooLarge extends Error {}

/** True once the learner has won, false once that is too late, and undefined until then. */
export function verdict({ result, turns, state }: TablePosition, { turn }: Bounds): boolean | undefined {
  if (result) return result.winners.includes(LEARNER) && turns === turn;
  return turns > turn || state.phase > PLAY ? false : undefined;
}

/** The same for rests that were reached by the same plays in another order. */
function keyOf(position: TablePosition): string {
  const { seats, counts, cards } = position.state;
  const used: number[] = [];
  counts.forEach((times, counter) => times && used.push(counter, times));
  const held = seats.map(({ hp, maxHp, zones, marks }) => [
    hp,
    maxHp,
    zones.map((zone) => zone.cards),
    marks.map(({ mark, value }) => mark.id + value),
  ]);
  return JSON.stringify([held, used, cards.drawPile.cards.length, cards.drawPile.cards.slice(-8), position.actions()]);
}

/**
 * Looks for a win that no defence can stop. Every other seat defends, an ally too, and sees all cards. A line in which
 * chance has a say, or an unnamed card is drawn, counts as lost, so a win that is found holds for every shuffle.
 */
export class Search {
  /** Positions met so far. */
  positions = 0;
  /** Rests from which there is no win. Two that are taken for one can only hide a win, never prove one. */
  readonly #lost = new Set<string>();

  constructor(
    private readonly bounds: Bounds,
    private readonly limit: number,
  ) {}

  /** How many picks it takes to win against every defence, all told; undefined if it cannot be done. */
  proof(position: TablePosition): number | undefined {
    const won = verdict(position, this.bounds);
    if (won !== undefined) return won ? 0 : undefined;
    if (position.toMove === LEARNER) {
      const key = position.quiet ? keyOf(position) : undefined;
      if (key && this.#lost.has(key)) return undefined;
      const win = this.attack(position);
      if (key && !win) this.#lost.add(key);
      return win?.size;
    }
    let total = 0;
    for (const action of new Set(position.actions())) {
      const size = this.after(position, action);
      if (size === undefined) return undefined;
      total += size;
    }
    return total;
  }

  /** A winning pick of the learner's. */
  attack(position: TablePosition): { readonly action: Action; readonly size: number } | undefined {
    // A pick that this list leaves out could only hide a win. The defence gets every one.
    for (const action of position.searchActions()) {
      const size = action === PASS && position.quiet ? undefined : this.after(position, action);
      if (size !== undefined) return { action, size };
    }
    return undefined;
  }

  /** The pick that stops the win or, if none does, that holds out longest. One that is too deep to judge will do. */
  defence(position: TablePosition): Action {
    const actions = [...new Set(position.actions())];
    let best = { action: actions[0] as Action, size: -1 };
    for (const action of actions.length > 1 ? actions : []) {
      try {
        const size = this.after(position, action);
        if (size === undefined) return action;
        if (size > best.size) best = { action, size };
      } catch (error) {
        if (error instanceof TooLarge) return action;
        throw error;
      }
    }
    return best.action;
  }

  /** As `proof`, for the position after a pick. */
  after(position: TablePosition, action: Action): number | undefined {
    if (++this.positions > this.limit) throw new TooLarge();
    const next = position.fork();
    const { random } = next.state;
    const below = random.below.bind(random);
    let lucky = false;
    // All of a table's chance comes through here. A random one of a single card is no luck.
    random.below = (bound) => {
      lucky ||= bound > 1;
      return below(bound);
    };
    next.apply(action);
    if (lucky || !this.#untouched(next)) return undefined;
    const size = this.proof(next);
    return size === undefined ? undefined : size + 1;
  }

  /** Whether the shuffled part of the draw pile is still unseen. */
  #untouched({ state: { cards } }: TablePosition): boolean {
    const { unnamed } = this.bounds;
    return unnamed === undefined || (cards.zone(unnamed) === cards.drawPile && !cards.known[unnamed]);
  }
}
