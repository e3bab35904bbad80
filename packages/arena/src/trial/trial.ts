import type { Registry } from '@peachgarden/engine';
import type { BalanceOptions, BalanceResult } from '../balance/result.js';
import { CHANGE, effectOf, tableWorths } from '../balance/worth.js';
import type { CardWorth, Worth } from '../balance/worth.js';
import { runJob } from '../batches/run-job.js';
import { addSums } from '../jobs/sums.js';
import { estimate, noMoments, plainMean, rescale } from '../statistics/estimate.js';
import type { Estimate } from '../statistics/estimate.js';
import { less } from '../statistics/rounds.js';
import { fieldOf, parOf } from './field.js';
import type { Plan, Subject, TrialSpec } from './plan.js';
import { Seating } from './seating.js';
import { firstPlan, replan } from './stopping.js';
import type { TrialState } from './stopping.js';
import type { GiftSums, Survey } from './survey.js';
import { addTrialTotals, noTrialTotals, trialTask } from './task.js';
import type { SubjectSums, TrialTotals } from './task.js';
import { LOOKS, judge, surveyOf } from './verdict.js';
import type { Trial } from './verdict.js';

interface Entry extends Pick<CardWorth, 'id' | 'deals' | 'change' | 'effect'> {
  readonly trial?: Trial;
}

/** Those on trial among the others of their kind, best first. */
function ranking(survey: Survey, kind: Subject['kind'], { subjects }: TrialSpec, trials: readonly Trial[]): Entry[] {
  const { members } = fieldOf(survey, kind, subjects);
  const others = members.map(({ id, games, change }): Entry => {
    const effect = effectOf(estimate(change, CHANGE, members.length), 0, games);
    return { id, deals: games, change: estimate(change, CHANGE), effect };
  });
  const tried = trials
    .filter((trial) => trial.kind === kind)
    .map((trial): Entry => {
      const { id, games, change } = trial;
      return { id, deals: games, change, effect: effectOf(change, 0, games), trial };
    });
  return [...tried, ...others].sort((a, b) => b.change.value - a.change.value);
}

function cardsOf(survey: Survey, spec: TrialSpec, { sums }: TrialTotals, trials: readonly Trial[]): CardWorth[] {
  const usual = plainMean(survey.cards['']?.turns ?? noMoments());
  const longer = ({ id, trial }: Entry): Estimate => {
    if (!trial) return estimate(less(plainMean((survey.cards[id] as GiftSums).turns), usual));
    const { value, error } = plainMean((sums.panels[0]?.subjects[trials.indexOf(trial)] as SubjectSums).turns);
    const turns = value / spec.seats;
    return estimate(less({ value: turns, centre: turns, error: error / spec.seats }, usual));
  };
  return ranking(survey, 'card', spec, trials).map((entry, index) => {
    const { trial, ...worth } = entry;
    return {
      ...worth,
      onTrial: Boolean(trial),
      rank: index + 1,
      used: trial?.used ?? (survey.cards[worth.id] as GiftSums).used / worth.deals,
      turns: longer(entry),
      ...(trial && { placing: trial.placing }),
      flagged: trial?.flagged ?? false,
    };
  });
}

function generalsOf(survey: Survey, spec: TrialSpec, trials: readonly Trial[]): Worth[] {
  const par = parOf(survey, spec.seats).value;
  return ranking(survey, 'general', spec, trials).map(({ id, deals, change, effect }) => {
    return { id, deals, winRate: rescale(change, (value) => Math.min(1, Math.max(0, par + value))), par, effect };
  });
}

/** The length of the subjects' own games, if any were counted. */
function meanTurns({ sums }: TrialTotals, seats: number): number | undefined {
  const turns = noMoments();
  for (const subject of sums.panels[0]?.subjects ?? []) addSums(turns, subject.turns);
  return turns.count ? turns.sum / turns.count / seats : undefined;
}

/** Plays a trial, and gives its result. */
export async function runTrial(registry: Registry, plan: Plan, options: BalanceOptions = {}): Promise<BalanceResult> {
  const { spec, table, reference } = plan;
  const { game, seed } = spec.match;
  // A table that cannot be seated is refused here, and not by a worker.
  const seating = new Seating(registry, spec);
  for (const [number, { seat }] of seating.slots.entries()) if (!seat) seating.game(number);
  const state = await runJob<TrialSpec, TrialTotals, TrialState>(
    registry,
    {
      task: trialTask,
      spec,
      seed,
      // Where it stops must not depend on the pace.
      batchSize: 1,
      start: () => ({ ...noTrialTotals(spec), deals: firstPlan(spec), early: false }),
      size: ({ deals }) => deals,
      add(totals, result, { to }) {
        addTrialTotals(totals, result);
        replan(plan, totals, to);
        options.onInterim?.(judge(plan, totals, LOOKS));
      },
    },
    options,
  );
  const { deals, early, sums, mishaps } = state;
  const trials = judge(plan, state, early ? LOOKS : 1);
  const survey = surveyOf(plan, state, 0);
  return {
    game,
    seed,
    opponents: spec.panels[0]?.opponents ?? [],
    deals,
    games: sums.games,
    decisions: sums.decisions,
    meanTurns: meanTurns(state, spec.seats) ?? plainMean(survey.turns).value,
    ...tableWorths(survey),
    cards: cardsOf(survey, spec, state, trials),
    range: fieldOf(survey, 'card', spec.subjects).ranges?.wide ?? null,
    generals: generalsOf(survey, spec, trials),
    trials,
    early,
    reference: { ...reference, games: survey.turns.count },
    ...(!spec.subjects.length && { counts: { table, survey } }),
    mishaps,
  };
}
