import type { Action, Decision, Position } from '@peachgarden/engine';
import { AlphaBeta, WIN, decisive } from './alpha-beta.js';
import { MAX_DEPTH, deadline, searchActions } from './outcomes.js';
import { unlikePicks } from './unlike.js';

/** Scores this close are equal. */
const TIE = 1e-9;

/** One play and its answers take several picks, so a search of imagined worlds deepens by this many at a time. */
const PICKS_A_STEP = 6;

/** A pick and its score for the seat that makes it. */
export interface Scored {
  readonly action: Action;
  readonly score: number;
}

/** How far to search. */
export interface Depth {
  readonly nodes: number;
  /** Picks ahead; as many as the nodes allow if absent. */
  readonly depth?: number | undefined;
  /** Ignores the game's evaluation, and so sees only wins and losses. */
  readonly blind?: boolean;
  /** Scores every pick exactly. Otherwise only the best are, and the rest are known to be worse. */
  readonly exact?: boolean;
}

const byScore = (a: Scored, b: Scored): number => b.score - a.score;

/** The picks that share the best score, of a list that is in order. */
export function bestOf(scored: readonly Scored[]): Action[] {
  const top = scored[0]?.score ?? 0;
  return scored.filter(({ score }) => score > top - TIE).map(({ action }) => action);
}

/** Iterative deepening in a game without secrets. Gives the last search that was finished, best pick first. */
export function deepen(position: Position, budget: Depth, timeLimit?: number): Scored[] {
  const { nodes, depth: deepest = MAX_DEPTH, blind, exact } = budget;
  const search = new AlphaBeta(position.toMove, { nodes, blind, late: deadline(timeLimit) });
  let scored: Scored[] = searchActions(position).map((action) => ({ action, score: 0 }));
  for (let depth = 1; depth <= deepest; depth++) {
    const cutOff = search.cutOff;
    let top = -Infinity;
    const deeper = scored.map(({ action }) => {
      const score = search.score(position, action, depth, exact ? -Infinity : top - 2 * TIE);
      top = Math.max(top, score);
      return { action, score };
    });
    // One pick deep is right even past the budget, since it ends in an evaluation either way.
    if (search.spent && depth > 1) break;
    scored = deeper.sort(byScore);
    if (search.cutOff === cutOff || (!exact && Math.abs(top) >= WIN - depth)) break;
  }
  return scored;
}

/** The seats that everyone can see to have the role of the seat to move. */
function alliesIn(position: Position): number[] {
  const view = position.view('public');
  const roles = view.shape === 'table' ? view.seats.map(({ role }) => role) : [];
  return roles.flatMap((role, seat) => (role !== undefined && role === roles[position.toMove] ? seat : []));
}

/** The same in a game with secrets: each pick's mean score at the end of this turn, over imagined worlds. */
export function deepenImagined(decision: Decision, worlds: readonly Position[], budget: Depth): Scored[] {
  const { nodes, depth: deepest = MAX_DEPTH } = budget;
  const first = worlds[0] as Position;
  const late = deadline(decision.timeLimit);
  const search = new AlphaBeta(decision.seat, { nodes, late, turn: first.turns, allies: alliesIn(first) });
  const mean = (action: Action, depth: number): number => {
    let sum = 0;
    // A win counts for little more than the best evaluation, or one lucky world would outvote all the others.
    for (const world of worlds) {
      const score = search.score(world, action, depth);
      sum += decisive(score) ? Math.sign(score) + score / WIN / 100 : score;
    }
    return sum / worlds.length;
  };
  const actions = unlikePicks(first);
  if (actions.length === 1) return actions.map((action) => ({ action, score: 0 }));
  let scored: Scored[] = [];
  for (let depth = 1; ; depth = Math.min(depth + PICKS_A_STEP, deepest)) {
    const cutOff = search.cutOff;
    const deeper = actions.map((action) => ({ action, score: mean(action, depth) }));
    if (search.spent && depth > 1) break;
    scored = deeper.sort(byScore);
    if (search.cutOff === cutOff || depth === deepest) break;
  }
  return scored;
}
