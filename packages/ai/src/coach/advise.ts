import type { Action, Decision, Game, Param } from '@peachgarden/engine';
import { deadline } from '../search/outcomes.js';
import { Deliberation } from '../strategist/deliberate.js';
import type { Effort } from '../strategist/deliberate.js';
import { Mind } from '../strategist/mind.js';
import { estimateBySearch } from './estimate.js';
import type { Estimate } from './estimate.js';
import { labelsOf } from './labels.js';

const EFFORT: Effort = { worlds: 48, breadth: 12, thorough: true };

/** One way to make the open choice. */
export interface Suggestion {
  /** The picks that finish the choice. The first is legal now. */
  readonly picks: readonly Action[];
  /** How to show each pick. */
  readonly labels: readonly Param[];
  /** The estimated chance to win after it, from 0 to 1, with a draw counted as half. */
  readonly chance: number;
  /** How the game ends after it with best play on all sides, where that is proven. */
  readonly certain?: 'win' | 'draw' | 'loss';
}

/** What a seat's deeds say about its hidden role. */
export interface Suspicion {
  readonly seat: number;
  /** The likeliest. */
  readonly role: string;
  /** The chance of each role that it may have. */
  readonly chances: Readonly<Record<string, number>>;
}

/** A hint. */
export interface Advice {
  /** Best first. */
  readonly choices: readonly Suggestion[];
  /** One for each living seat whose role is hidden. */
  readonly sides: readonly Suspicion[];
}

function suspicions(decision: Decision, mind: Mind): Suspicion[] {
  const belief = mind.belief(decision);
  const view = decision.view();
  if (!belief || view.shape !== 'table') return [];
  return view.seats.flatMap(({ role, alive }, seat) => {
    const chances = belief.chances(seat);
    const [likeliest] = Object.entries(chances).sort(([, a], [, b]) => b - a);
    return alive && !role && likeliest ? [{ seat, role: likeliest[0], chances }] : [];
  });
}

function estimateByStrategy(decision: Decision, mind: Mind, count: number): Estimate[] {
  const late = deadline(decision.timeLimit);
  const worlds = mind.worlds(decision);
  const best = new Deliberation(worlds, EFFORT, decision.random, late).rank().slice(0, count);
  // Chances can be compared only if they come from the same worlds.
  const met = best.map(({ values }) => values.length);
  const common = Math.max(Math.min(...met), late() ? 1 : EFFORT.worlds);
  return best.map((trial) => ({ picks: trial.picks, chance: worlds.run(trial, common).mean(common) }));
}

/** The best few choices and who is probably on which side, from the knowledge of the seat to move alone. */
export function advise(decision: Decision, game: Game, { count = 3 }: { readonly count?: number } = {}): Advice {
  const world = decision.imagine();
  const mind = world.features && new Mind(game, world);
  const estimates = mind ? estimateByStrategy(decision, mind, count) : estimateBySearch(decision, world);
  const choices = estimates
    .sort((a, b) => b.chance - a.chance)
    .slice(0, count)
    .map((estimate) => ({ ...estimate, labels: labelsOf(world, estimate.picks) }));
  return { choices, sides: mind ? suspicions(decision, mind) : [] };
}
