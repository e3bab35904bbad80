import { WHOLE } from '../balance/measure.js';
import type { Range } from '../balance/range.js';
import { CHANGE, effectOf, placingOf } from '../balance/worth.js';
import type { Effect, Placing } from '../balance/worth.js';
import { boundedMean, estimate, plainMean, rescale } from '../statistics/estimate.js';
import type { Estimate, Mean, Moments } from '../statistics/estimate.js';
import { less, meanOfRounds } from '../statistics/rounds.js';
import { fieldOf, parOf } from './field.js';
import type { Plan, Subject } from './plan.js';
import type { SkillCounts } from './skills.js';
import type { Survey } from './survey.js';
import type { PanelSums, SubjectSums, TrialTotals } from './task.js';

/** An interval that is watched after every deal is made as wide as if this many had to hold at once. */
export const LOOKS = 25;

/** Where a card or general stands, in the hands of some opponents. */
export interface Standing {
  /** In its seat's chance to win, as a fraction: beside no card, or beside a drawn general. */
  readonly change: Estimate;
  /** 1 for the strongest `of` all the cards, or all the generals. */
  readonly rank: number;
  readonly of: number;
  /** That of the others, allowing for luck. Null if there are none. */
  readonly range: Range | null;
  readonly placing: Placing;
  readonly flagged: boolean;
}

/** What became of a skill, with the numbers of the first games in which it was used, aimed at a friend, and left unused. */
export interface SkillUse extends Readonly<SkillCounts> {
  readonly id: string;
  readonly samples: { readonly used?: number; readonly onFriend?: number; readonly passed?: number };
}

/** The answer about one card or general. */
export interface Trial extends Standing {
  readonly kind: Subject['kind'];
  readonly id: string;
  /** The games that it was tried in. */
  readonly games: number;
  /** How often it won in each role, and how often that role wins. */
  readonly roles: readonly { readonly id: string; readonly winRate: Estimate; readonly par: number }[];
  readonly skills: readonly SkillUse[];
  /** For a card: the share of its games in which it was used. */
  readonly used?: number;
  /** The numbers of the first games that it won and lost. */
  readonly samples: { readonly won?: number; readonly lost?: number };
  /** The same trial by other opponents. It `differs` if one flags what the other clears, or flags the other way. */
  readonly second?: Standing & { readonly opponents: readonly string[]; readonly differs: boolean };
  /** What it was held against on the same deals, by id or as `earlier`, and how much more often it won than that. */
  readonly against?: Standing & { readonly id: string; readonly difference: Estimate; readonly effect: Effect };
}

/** The survey that a panel's figures are held against. */
export function surveyOf({ shipped }: Pick<Plan, 'shipped'>, { sums }: TrialTotals, panel: number): Survey {
  return shipped[panel]?.survey ?? (sums.panels[panel] as PanelSums).survey;
}

/** The change in a seat's chance to win, from how many seats of each deal were won. */
export function changeOf(wins: Moments, survey: Survey, seats: number): Mean {
  return wins.count ? less(meanOfRounds(wins, seats), parOf(survey, seats)) : meanOfRounds(wins, seats);
}

/** Judges every subject. `looks` is `LOOKS` for a job that may be stopped for what it shows, and otherwise 1. */
export function judge(plan: Pick<Plan, 'spec' | 'shipped'>, totals: TrialTotals, looks: number): Trial[] {
  const { seats, subjects, panels, against } = plan.spec;
  return subjects.map(({ kind, id, skills }, index): Trial => {
    const sumsOf = (panel: number): SubjectSums => totals.sums.panels[panel]?.subjects[index] as SubjectSums;
    const stand = (panel: number, wins: Moments): Standing => {
      const survey = surveyOf(plan, totals, panel);
      const { members, ranges } = fieldOf(survey, kind, subjects);
      const mean = changeOf(wins, survey, seats);
      const placing = placingOf(mean, wins.count * seats, ranges, looks * subjects.length);
      const tried = (totals.sums.panels[panel] as PanelSums).subjects
        .filter((_, other) => other !== index && subjects[other]?.kind === kind)
        .map((other) => changeOf(other.wins, survey, seats));
      const others = [...members.map(({ change }) => change), ...tried];
      return {
        change: estimate(mean, CHANGE, looks),
        rank: 1 + others.filter(({ value }) => value > mean.value).length,
        of: others.length + 1,
        range: ranges?.wide ?? null,
        placing,
        flagged: placing === 'above' || placing === 'below',
      };
    };
    const sums = sumsOf(0);
    const [games, samples = {}] = [sums.wins.count * seats, totals.samples[index]];
    const { roles } = surveyOf(plan, totals, 0);
    const standing = stand(0, sums.wins);
    const second = panels[1] && { ...stand(1, sumsOf(1).wins), opponents: panels[1].opponents };
    const placings = [standing.placing, second?.placing];
    const gap = meanOfRounds(sums.gap, seats);
    return {
      kind,
      id,
      games,
      ...standing,
      roles: Object.entries(sums.roles)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([role, shares]) => ({
          id: role,
          winRate: rescale(estimate(boundedMean(shares, 0, WHOLE, 2), [0, WHOLE]), (parts) => parts / WHOLE),
          par: roles[role] ? plainMean(roles[role].share).value / WHOLE : 0,
        })),
      skills: skills.map((skill, place) => {
        const [used, onFriend, passed] = ['used', 'onFriend', 'passed'].map((what) => samples[`${what}:${skill}`]);
        return { id: skill, ...(sums.skills[place] as SkillCounts), samples: { used, onFriend, passed } };
      }),
      ...(kind === 'card' && { used: sums.used / (games || 1) }),
      samples: { won: samples.won, lost: samples.lost },
      ...(second && { second: { ...second, differs: placings[0] !== placings[1] && !placings.includes('unclear') } }),
      ...(against && {
        against: {
          ...stand(0, sums.against),
          id: against,
          difference: estimate(gap, CHANGE, looks),
          effect: effectOf(estimate(gap, CHANGE, looks * subjects.length), 0, sums.gap.count * seats),
        },
      }),
    };
  });
}
