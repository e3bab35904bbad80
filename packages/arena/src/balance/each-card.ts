import type { Registry } from '@peachgarden/engine';
import { runJob } from '../batches/run-job.js';
import type { RunOptions } from '../batches/run-job.js';
import { addMishaps } from '../jobs/mishaps.js';
import { addSums } from '../jobs/sums.js';
import { plainMean } from '../statistics/estimate.js';
import type { Plan } from '../trial/plan.js';
import type { BalanceConfig } from './config.js';
import { balanceTask, noTotals } from './measure.js';
import type { Totals } from './measure.js';
import type { BalanceResult } from './result.js';
import { settleBalance } from './schedule.js';
import type { BalanceSpec } from './schedule.js';
import { cardWorths, nearlyFlagged, tableWorths } from './worth.js';

/** The work of a job with no number of games, in decisions: it is counted, not timed, so that a seed fixes the result. */
const BUDGET = 150_000;
/** A job that nearly flags a card plays as many deals again, until it has played this many times as many. */
const MAX_STAGES = 3;
const MAX_DEFAULT_DEALS = 2000;
/** A game without cards has only its seats to measure. */
const DEALS_WITHOUT_CARDS = 200;

interface State extends Totals {
  /** Set once it is known. */
  deals?: number;
  /** The deals that fit the budget, if the job sized itself. */
  stage?: number;
}

/** The first deals show how many decisions one takes. Short games vary most, so a small table gets more of them. */
const pilotDeals = (seats: number): number => Math.ceil(48 / seats);

/** Whole laps of the table, so that every seat is given the cards equally often. */
function dealsWithinBudget({ seats }: BalanceSpec, pilotDecisions: number): number {
  // A decision costs more at a larger table, since more seats answer in every imagined world.
  const deals = Math.min(MAX_DEFAULT_DEALS, (BUDGET * pilotDeals(seats)) / ((pilotDecisions * seats) / 2 || 1));
  return Math.ceil(Math.max(pilotDeals(seats), deals) / seats) * seats;
}

/** A job with no number of games sizes itself after the pilot, and again at the end of each stage. */
function sizeJob(spec: BalanceSpec, state: State, done: number): void {
  if (state.deals === undefined && done === pilotDeals(spec.seats)) {
    state.stage = dealsWithinBudget(spec, state.sums.decisions);
    state.deals = state.stage;
  }
  if (state.stage === undefined || done !== state.deals || done >= state.stage * MAX_STAGES) return;
  if (nearlyFlagged(cardWorths(spec, state.sums.cards))) state.deals += state.stage;
}

/** Plays each deal as it is and with each card given to a seat, and says what everything is worth. */
export async function playEachCard(
  registry: Registry,
  config: BalanceConfig,
  reference: Plan['reference'] | undefined,
  options?: RunOptions,
): Promise<BalanceResult> {
  const spec = settleBalance(registry, config);
  const { game, seed } = spec.match;
  const {
    sums,
    mishaps,
    deals = 0,
  } = await runJob<BalanceSpec, Totals, State>(
    registry,
    {
      task: balanceTask,
      spec,
      seed,
      start: () => ({ ...noTotals(spec), deals: spec.deals ?? (spec.cards.length ? undefined : DEALS_WITHOUT_CARDS) }),
      size: (state) => state.deals ?? pilotDeals(spec.seats),
      add(state, result, { to }) {
        addSums(state.sums, result.sums);
        addMishaps(state.mishaps, result.mishaps);
        sizeJob(spec, state, to);
      },
    },
    options,
  );
  const { games, decisions } = sums;
  const meanTurns = plainMean(sums.turns).value;
  return {
    game,
    seed,
    opponents: spec.opponents,
    deals,
    games,
    decisions,
    meanTurns,
    trials: [],
    early: false,
    reference: {
      shipped: false,
      games,
      ...(reference && { reason: reference.shipped ? 'opponents' : reference.reason }),
    },
    ...cardWorths(spec, sums.cards),
    ...tableWorths(sums),
    mishaps,
  };
}
