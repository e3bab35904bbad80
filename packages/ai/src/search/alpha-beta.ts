import type { Action, Position } from '@peachgarden/engine';
import { payoff, searchActions } from './outcomes.js';
import { unlikePicks } from './unlike.js';

/** The score of a win on the spot. Each pick on the way costs 1, and evaluations lie between -1 and 1. */
export const WIN = 100_000;

const MAX_ENTRIES = 1_000_000;

/** Whether a score is a forced win or loss, as opposed to a draw or an estimate. */
export function decisive(score: number): boolean {
  return Math.abs(score) > 1;
}

/** What an earlier visit found. Wins and losses are counted from that position. */
interface Entry {
  /** Infinite if every line was followed to its end. */
  readonly depth: number;
  readonly lower: number;
  readonly upper: number;
  /** The index of the best pick, to try first next time. */
  readonly best: number;
}

/** Moves a win or a loss further away by some picks. */
function delayed(score: number, picks: number): number {
  return score > 1 ? score - picks : score < -1 ? score + picks : score;
}

/** What one search may spend, and how it scores. */
export interface Limits {
  readonly nodes: number;
  readonly late?: () => boolean;
  readonly onProgress?: () => void;
  /** Treats every unfinished position as even. */
  readonly blind?: boolean;
  /** Lines end when this turn does. */
  readonly turn?: number;
  /** The seats that play for the one that is searching. */
  readonly allies?: readonly number[];
}

/** Alpha-beta for one seat and its allies against all the others, with a transposition table where the game gives a key. */
export class AlphaBeta {
  /** Positions visited so far. */
  nodes = 0;
  /** How many lines were cut off by depth. A search that adds none is exact. */
  cutOff = 0;
  /** Once set, the scores returned mean nothing. */
  spent = false;
  readonly #table = new Map<string | number, Entry>();

  constructor(
    private readonly seat: number,
    private readonly limits: Limits,
  ) {}

  /** The score of a pick, looking `depth` picks ahead. It is exact only if it is above `floor`. */
  score(position: Position, action: Action, depth: number, floor = -Infinity): number {
    const next = position.fork();
    next.apply(action);
    return this.#search(next, depth - 1, 1, floor, Infinity);
  }

  /** Uses up `position`. */
  #search(position: Position, depth: number, ply: number, alpha: number, beta: number): number {
    const { limits } = this;
    if (++this.nodes > limits.nodes || ((this.nodes & 15) === 0 && limits.late?.())) this.spent = true;
    limits.onProgress?.();
    if (position.result) return (2 * payoff(position.result, this.seat) - 1) * (WIN - ply);
    const ended = limits.turn !== undefined && position.turns !== limits.turn;
    if (ended || depth <= 0 || this.spent) {
      if (!ended) this.cutOff++;
      return limits.blind ? 0 : (position.evaluate?.(this.seat) ?? 0);
    }

    // Two imagined worlds may share a key and differ in their future chance.
    const key = limits.turn === undefined ? position.key?.() : undefined;
    const known = key === undefined ? undefined : this.#table.get(key);
    if (known && known.depth >= depth) {
      const lower = delayed(known.lower, ply);
      const upper = delayed(known.upper, ply);
      if (lower >= beta || upper <= alpha || lower === upper) {
        if (known.depth !== Infinity) this.cutOff++;
        return lower >= beta ? lower : upper;
      }
    }

    const actions = limits.turn === undefined ? searchActions(position) : unlikePicks(position);
    const ours = position.toMove === this.seat || limits.allies?.includes(position.toMove) === true;
    const cutOff = this.cutOff;
    const first = known?.best ?? 0;
    let best = first;
    let value = ours ? -Infinity : Infinity;
    for (let tried = 0; tried < actions.length && (ours ? value < beta : value > alpha); tried++) {
      const index = tried === 0 ? first : tried <= first ? tried - 1 : tried;
      const next = tried === actions.length - 1 ? position : position.fork();
      next.apply(actions[index] as Action);
      const score = ours
        ? this.#search(next, depth - 1, ply + 1, Math.max(alpha, value), beta)
        : this.#search(next, depth - 1, ply + 1, alpha, Math.min(beta, value));
      if (this.spent) return 0;
      if (ours ? score > value : score < value) {
        value = score;
        best = index;
      }
    }

    if (key !== undefined && (known || this.#table.size < MAX_ENTRIES)) {
      const stored = delayed(value, -ply);
      this.#table.set(key, {
        depth: this.cutOff === cutOff ? Infinity : depth,
        lower: value > alpha ? stored : -Infinity,
        upper: value < beta ? stored : Infinity,
        best,
      });
    }
    return value;
  }
}
