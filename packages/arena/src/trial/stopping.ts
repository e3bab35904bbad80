import { zScore } from '../statistics/normal.js';
import type { Plan, TrialSpec } from './plan.js';
import type { TrialTotals } from './task.js';
import { LOOKS, changeOf, judge, surveyOf } from './verdict.js';

/** No job stops by itself sooner: the spread must be known, and the skills must have come up. */
const LEAST = { deals: 12, games: 100 };
const DEALS_A_LOOK = 5;
/** The variance of one game that a job first plans for. Taking each seat of a deal keeps it below a coin's. */
const USUAL_VARIANCE = 0.21;
/** No job goes on for more than this many times its first plan. */
const MAX_STRETCH = 3;

/** A trial's totals, and how far it means to go. */
export interface TrialState extends TrialTotals {
  deals: number;
  /** Whether it stopped short of its margin, because every verdict was plain. */
  early: boolean;
}

const leastDeals = (seats: number): number => Math.max(LEAST.deals, Math.ceil(LEAST.games / seats));

/** How many deals a job means to play before it has seen any. */
export function firstPlan({ deals, seats, margin }: TrialSpec): number {
  return deals ?? Math.max(leastDeals(seats), Math.ceil((USUAL_VARIANCE * (zScore() / margin) ** 2) / seats));
}

/**
 * Ends a job once its intervals are narrow enough, which tells nothing of where they lie. Ending it for a flag does,
 * so that takes an interval that holds at every look.
 */
export function replan(plan: Pick<Plan, 'spec' | 'shipped'>, state: TrialState, done: number): void {
  const { spec } = plan;
  if (spec.deals !== undefined || !spec.subjects.length || done < leastDeals(spec.seats)) return;
  // A plugin that spoils most of its games would never be measured.
  const sound = (games: number): boolean => 2 * games >= done * spec.seats;
  const errors = (state.sums.panels[0]?.subjects ?? [])
    .filter(({ wins }) => sound(wins.count * spec.seats))
    .map(({ wins }) => changeOf(wins, surveyOf(plan, state, 0), spec.seats).error);
  const widest = zScore() * Math.max(0, ...errors);
  const plain = (): boolean => judge(plan, state, LOOKS).every(({ flagged, games }) => flagged || !sound(games));
  if (widest <= spec.margin) state.deals = done;
  else if (!spec.against && done % DEALS_A_LOOK === 0 && plain()) {
    state.deals = done;
    state.early = true;
  } else if (done === state.deals) {
    const needed = Math.ceil(1.05 * done * (widest / spec.margin) ** 2);
    state.deals = Math.min(needed, MAX_STRETCH * firstPlan(spec));
  }
}
