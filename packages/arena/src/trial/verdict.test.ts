import { Random } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { WHOLE } from '../balance/measure.js';
import { noMoments, observe } from '../statistics/estimate.js';
import type { Estimate } from '../statistics/estimate.js';
import type { Plan, TrialSpec } from './plan.js';
import { firstPlan, replan } from './stopping.js';
import { noSurvey } from './survey.js';
import { noTrialTotals } from './task.js';
import type { SubjectSums } from './task.js';
import { LOOKS, judge } from './verdict.js';
import type { Trial } from './verdict.js';

/** Twenty-five generals worth from -12 to +12 points. */
const GENERALS = Array.from({ length: 25 }, (_, index) => (index - 12) / 100);
const PAR = 0.4;
const SEATS = 5;

interface Setting extends Partial<Pick<TrialSpec, 'deals' | 'against'>> {
  /** The games of each general of the survey. */
  readonly surveyed?: number;
  /** The worth of what it is held against. */
  readonly other?: number;
  readonly onLook?: (trial: Trial) => void;
}

/** Runs a trial of a general of known worth, with the real rules for stopping and judging, on simulated games. */
function simulate(random: Random, worth: number, setting: Setting = {}): Trial & { early: boolean } {
  const { surveyed = 300, other = 0, deals, against, onLook } = setting;
  const survey = noSurvey(SEATS);
  observe(survey.turns, 0, 1000);
  observe(survey.winners, PAR * SEATS, 1000);
  survey.wins.fill(PAR * 1000);
  for (const [id, known] of GENERALS.entries()) {
    let wins = 0;
    for (let game = 0; game < surveyed; game++) wins += Number(random.fraction() < PAR + known);
    survey.generals[id] = { share: observe(observe(noMoments(), WHOLE, wins), 0, surveyed - wins), roles: {} };
  }
  const subjects = [{ kind: 'general', id: 'new', skills: [] }];
  const spec = { seats: SEATS, subjects, panels: [{}], margin: 0.04, deals, against } as unknown as TrialSpec;
  const plan = { spec, shipped: [{ survey }] } as unknown as Plan;
  const state = { ...noTrialTotals(spec), deals: firstPlan(spec), early: false };
  const sums = state.sums.panels[0]?.subjects[0] as SubjectSums;
  for (let done = 1; done <= state.deals; done++) {
    const luck = random.fraction();
    let [wins, others] = [0, 0];
    for (let seat = 0; seat < SEATS; seat++) {
      // Some games go as the deal dictates, which favours some seats as it hinders the rest.
      const roll = random.fraction() < 0.5 ? (luck + seat / SEATS) % 1 : random.fraction();
      wins += Number(roll < PAR + worth);
      if (against) others += Number((random.fraction() < 0.7 ? roll : random.fraction()) < PAR + other);
    }
    observe(sums.wins, wins);
    if (against) observe(sums.against, others);
    if (against) observe(sums.gap, wins - others);
    replan(plan, state, done);
    if (done % 4 === 0) onLook?.(judge(plan, state, LOOKS)[0] as Trial);
  }
  return { ...(judge(plan, state, state.early ? LOOKS : 1)[0] as Trial), early: state.early };
}

function share(runs: number, seed: number, holds: (random: Random) => boolean | undefined): number {
  const random = new Random(seed);
  return Array.from({ length: runs }, () => holds(random)).filter(Boolean).length / runs;
}

const covers = ({ low, high }: Estimate, truth: number): boolean => low <= truth && truth <= high;

describe('a simulated trial', () => {
  it.each([
    ['stops at its margin', 0.05, { surveyed: 20 }],
    ['may stop early for a flag', 0.24, { surveyed: 300 }],
    ['is of six deals', 0.05, { surveyed: 20, deals: 6 }],
  ])('that %s has the truth in its interval about 19 times in 20', (_, worth, setting) => {
    const covered = share(600, 1, (random) => covers(simulate(random, worth, setting).change, worth));
    // 95%, less two standard errors of this simulation.
    expect(covered).toBeGreaterThan(0.932);
    expect(covered).toBeLessThan(0.98);
  });

  it('has the truth in all the intervals that it shows on the way, 19 times in 20', () => {
    const always = share(200, 2, (random) => {
      let held = true;
      simulate(random, 0.05, { surveyed: 20, onLook: ({ change }) => (held &&= covers(change, 0.05)) });
      return held;
    });
    expect(always).toBeGreaterThanOrEqual(0.95);
  });

  it.each([40, 400])('seldom flags a copy of the best general, known from %i games', (surveyed) => {
    expect(share(150, 3, (random) => simulate(random, 0.12, { surveyed }).flagged)).toBeLessThanOrEqual(0.05);
  });

  it('flags a broken general early, and clears a middling one at its margin', () => {
    const random = new Random(4);
    for (let run = 0; run < 20; run++) {
      const [broken, hopeless, middling] = [0.45, -0.36, 0].map((worth) => simulate(random, worth));
      expect([broken?.placing, hopeless?.placing, middling?.placing]).toEqual(['above', 'below', 'within']);
      expect([broken?.early, middling?.early]).toEqual([true, false]);
      expect((middling?.change.high ?? 1) - (middling?.change.low ?? 0)).toBeLessThanOrEqual(0.08);
    }
  });

  it('seldom clears a general that is 10 points beyond the best', () => {
    expect(share(100, 5, (random) => simulate(random, 0.22).placing === 'within')).toBeLessThanOrEqual(0.05);
  });

  it('has the true difference of two versions in its interval about 19 times in 20', () => {
    const setting = { surveyed: 20, deals: 60, against: 'earlier', other: 0.1 };
    const covered = share(600, 6, (random) => {
      const { against } = simulate(random, 0.05, setting);
      return against && covers(against.difference, -0.05);
    });
    expect(covered).toBeGreaterThan(0.932);
    expect(covered).toBeLessThan(0.98);
  });
});
