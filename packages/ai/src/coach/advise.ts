import type { Action, Decision, Game, Message, Param, Position } from '@peachgarden/engine';
import { deadline } from '../search/outcomes.js';
import { Deliberation } from '../strategist/deliberate.js';
import type { Effort } from '../strategist/deliberate.js';
import { Mind } from '../strategist/mind.js';
import { estimateBySearch } from './estimate.js';
import type { Estimate } from './estimate.js';
import { explainAtTable } from './explain-table.js';
import { explainLead, explainProof } from './explain.js';
import { labelsOf } from './labels.js';

const EFFORT: Effort = { worlds: 48, breadth: 12, reach: { plays: 4, openings: 8 } };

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
  /** Why the first is best, in one line. */
  readonly why: Message;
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

/** Choices, best first, with what the search shows of the best. */
interface Findings extends Pick<Advice, 'sides'> {
  readonly ranked: readonly Estimate[];
  readonly why: Message | undefined;
}

function byStrategy(decision: Decision, mind: Mind, count: number): Findings {
  const late = deadline(decision.timeLimit);
  const worlds = mind.worlds(decision);
  const best = new Deliberation(worlds, EFFORT, decision.random, late).rank().slice(0, Math.max(2, count));
  // Chances can be compared only if they come from the same worlds.
  const met = best.map(({ values }) => values.length);
  const common = Math.max(Math.min(...met), late() ? 1 : EFFORT.worlds);
  const ranked = best
    .map((trial) => ({ picks: trial.picks, chance: worlds.run(trial, common).mean(common) }))
    .sort((a, b) => b.chance - a.chance);
  const sides = suspicions(decision, mind);
  const [first, second] = ranked;
  const search = { decision, model: mind.model, worlds, sides };
  const why =
    first && decision.view().shape === 'table' ? explainAtTable(search, first.picks, second?.picks) : undefined;
  return { ranked, sides, why };
}

function bySearch(decision: Decision, world: Position): Findings {
  const ranked = estimateBySearch(decision, world);
  return { ranked, sides: [], why: world.imagine ? undefined : explainProof(world, ranked) };
}

/** The best few choices, why, and who is probably on which side, from the knowledge of the seat to move alone. */
export function advise(decision: Decision, game: Game, { count = 3 }: { readonly count?: number } = {}): Advice {
  const world = decision.imagine();
  const { ranked, sides, why } = world.features
    ? byStrategy(decision, new Mind(game, world), count)
    : bySearch(decision, world);
  const labelled = ranked
    .slice(0, Math.max(2, count))
    .map((estimate) => ({ ...estimate, labels: labelsOf(world, estimate.picks) }));
  return { choices: labelled.slice(0, count), why: why ?? explainLead(labelled), sides };
}
