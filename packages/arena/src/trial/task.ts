import type { Registry } from '@peachgarden/engine';
import { wasUsed } from '../balance/gift.js';
import { WHOLE } from '../balance/measure.js';
import type { Batch, Task } from '../batches/job.js';
import { playOut } from '../batches/play-out.js';
import type { Dealer } from '../batches/play-out.js';
import { addMishaps, noMishaps, noteMishap } from '../jobs/mishaps.js';
import type { Mishaps } from '../jobs/mishaps.js';
import { addSums } from '../jobs/sums.js';
import { noMoments, observe } from '../statistics/estimate.js';
import type { Moments } from '../statistics/estimate.js';
import type { Subject, TrialSpec } from './plan.js';
import { givenCard, rolesOf } from './read-game.js';
import { Seating } from './seating.js';
import type { Seated } from './seating.js';
import { SkillWatch, noSkillCounts } from './skills.js';
import type { SkillCounts } from './skills.js';
import { countSurvey, noSurvey } from './survey.js';
import type { Survey } from './survey.js';

/** All that is counted of one subject. Each `Moments` has one sample a deal. */
export interface SubjectSums {
  /** In how many seats of a deal it won. */
  readonly wins: Moments;
  /** The same for what it is held against, and its own wins less those. */
  readonly against: Moments;
  readonly gap: Moments;
  /** The share of a role's seats in which it won, in units of `1 / WHOLE`. */
  readonly roles: Record<string, Moments>;
  /** The turns of all the games of a deal. */
  readonly turns: Moments;
  /** The games in which a card was used. */
  used: number;
  readonly skills: SkillCounts[];
}

/** What one set of opponents has played. */
export interface PanelSums {
  readonly subjects: SubjectSums[];
  readonly survey: Survey;
}

/** What a batch gives, and what the batches add up to. */
export interface TrialTotals {
  readonly sums: { games: number; decisions: number; readonly panels: PanelSums[] };
  /** By subject: the number of the first game of each kind, such as `won` or `passed:SKILL`. */
  readonly samples: Record<string, number>[];
  readonly mishaps: Mishaps;
}

/** Totals of no deals. */
export function noTrialTotals({
  seats,
  panels,
  subjects,
}: Pick<TrialSpec, 'seats' | 'panels' | 'subjects'>): TrialTotals {
  const noSums = ({ skills }: Subject): SubjectSums => ({
    wins: noMoments(),
    against: noMoments(),
    gap: noMoments(),
    roles: {},
    turns: noMoments(),
    used: 0,
    skills: skills.map(noSkillCounts),
  });
  const sums = panels.map(() => ({ subjects: subjects.map(noSums), survey: noSurvey(seats) }));
  return { sums: { games: 0, decisions: 0, panels: sums }, samples: subjects.map(() => ({})), mishaps: noMishaps() };
}

/** Adds the totals of later deals. */
export function addTrialTotals(totals: TrialTotals, later: TrialTotals): void {
  addSums(totals.sums, later.sums);
  addMishaps(totals.mishaps, later.mishaps);
  for (const [subject, first] of totals.samples.entries())
    totals.samples[subject] = { ...later.samples[subject], ...first };
}

/** A subject's game that has ended by the rules. */
interface Played {
  readonly number: number;
  readonly won: number;
  readonly role: string;
  readonly turns: number;
  readonly used: boolean;
  readonly skills: readonly SkillCounts[];
}

const total = (games: readonly Played[], field: 'won' | 'turns'): number =>
  games.reduce((sum, game) => sum + game[field], 0);

function countDeal(sums: SubjectSums, games: readonly Played[], against: readonly Played[]): void {
  observe(sums.wins, total(games, 'won'));
  observe(sums.turns, total(games, 'turns'));
  if (against.length) {
    observe(sums.against, total(against, 'won'));
    observe(sums.gap, total(games, 'won') - total(against, 'won'));
  }
  for (const role of new Set(games.map((game) => game.role).filter(Boolean))) {
    const held = games.filter((game) => game.role === role);
    observe((sums.roles[role] ??= noMoments()), Math.round((WHOLE * total(held, 'won')) / held.length));
  }
  for (const { used, skills } of games) {
    sums.used += Number(used);
    addSums(sums.skills, [...skills]);
  }
}

function noteSamples(samples: Record<string, number>, subject: Subject, { number, won, skills }: Played): void {
  samples[won ? 'won' : 'lost'] ??= number;
  for (const [index, { chances, uses, onFriends }] of skills.entries()) {
    const id = subject.skills[index] as string;
    if (uses) samples[`used:${id}`] ??= number;
    if (onFriends) samples[`onFriend:${id}`] ??= number;
    if (chances && !uses) samples[`passed:${id}`] ??= number;
  }
}

function* deal(seating: Seating, sides: readonly (readonly string[])[], { from, to }: Batch): Dealer<TrialTotals> {
  const { spec, slots } = seating;
  const totals = noTrialTotals(spec);
  const { sums, samples, mishaps } = totals;

  /** False for a game that ended early, which says nothing of anyone's worth. */
  function* play({ match, number, opponents }: Seated, look?: () => void): Dealer<boolean> {
    yield { match, number, look };
    sums.games++;
    sums.decisions += match.decisions;
    noteMishap(mishaps, match, number, opponents);
    return !(match.outcome?.aborted ?? match.outcome?.forfeit);
  }

  /** The subject's games in each seat. There are none if any ended early, since the seats must count alike. */
  function* round(first: number, { kind, id, skills }: Subject): Dealer<Played[]> {
    const games: Played[] = [];
    for (let seat = 0; seat < spec.seats; seat++) {
      const game = seating.game(first + seat);
      const { match, number } = game;
      const watch = skills.length ? new SkillWatch(match, seat, skills) : undefined;
      if (!(yield* play(game, watch?.look))) continue;
      const roles = rolesOf(match);
      const role = roles[seat] as string;
      const friends = sides.find((side) => side.includes(role)) ?? (role ? [role] : []);
      games.push({
        number,
        role,
        won: Number(match.outcome?.winners.includes(seat)),
        turns: match.turns,
        used: kind === 'card' && wasUsed(match, seat, givenCard(match, seat, id)),
        skills: watch?.counts((other) => friends.includes(roles[other] as string)) ?? [],
      });
    }
    return games.length === spec.seats ? games : [];
  }

  for (let number = from * slots.length; number < to * slots.length; number += spec.seats) {
    const { panel, subject: index, against } = slots[number % slots.length] as Seating['slots'][number];
    const { subjects, survey } = sums.panels[panel] as PanelSums;
    if (index === undefined) {
      for (let seat = 0; seat < spec.seats; seat++) {
        const game = seating.game(number + seat);
        if (yield* play(game)) countSurvey(survey, game);
      }
    } else if (!against) {
      const subject = spec.subjects[index] as Subject;
      // Only the first panel's skills are reported, and only it plays what the subject is held against.
      const unwatched = { ...subject, skills: [] };
      const games = yield* round(number, panel ? unwatched : subject);
      const others = spec.against && !panel ? yield* round(number + spec.seats, unwatched) : [];
      if (games.length) countDeal(subjects[index] as SubjectSums, games, others);
      if (!panel) for (const game of games) noteSamples(samples[index] ?? {}, subject, game);
    }
  }
  return totals;
}

/** Plays a batch of a trial's deals. */
export const trialTask: Task<TrialSpec, TrialTotals> = {
  id: 'trial',
  prepare(registry: Registry, spec) {
    const seating = new Seating(registry, spec);
    const sides = registry.game(spec.match.game).weights?.sides ?? [];
    return (batch) => playOut(deal(seating, sides, batch));
  },
};
