import { PASS, SKILL_PREFIX, parseCardName } from '@peachgarden/engine';
import type { Action, Random } from '@peachgarden/engine';
import { aimedAt, listCandidates } from './candidates.js';
import type { Picks } from './candidates.js';
import { ownCards } from './effects.js';
import { CLEAR_AFTER, CLEAR_ERRORS, race } from './race.js';
import { TIE, Trial } from './trial.js';
import type { Worlds } from './worlds.js';

/** How much of a turn is planned. */
export interface Reach {
  /** The most plays in a plan. */
  readonly plays: number;
  /** How many other plays are tried first, and how many ways to follow up each. */
  readonly openings: number;
}

/** What the planning of one seat's plays goes by. */
export interface Planning extends Reach {
  readonly worlds: Worlds;
  /** The most worlds that a plan is tried in. */
  readonly limit: number;
  /** The most ways to go on from one first pick. */
  readonly breadth: number;
  /** First picks that are not to be made. */
  readonly barred: readonly Action[];
  readonly random: Random;
  readonly late: () => boolean;
}

type Plan = readonly Picks[];

/** A play may open others only with luck, so they are looked for in this many worlds. */
const LOOKS = 3;

const aimed = (picks: Picks): boolean => aimedAt(picks).length > 0;
const planOf = ({ picks, rest }: Trial): Plan => [picks, ...rest];
const trialOf = ([first = [PASS], ...rest]: Plan): Trial => new Trial(first, rest);

/**
 * Plans the rest of a turn. A plan is the same in every world, so it cannot lean on what the seat does not know. Only
 * its first play is made, and the next choice plans afresh.
 */
class Planner {
  readonly #glance: number;
  readonly #possible: ReadonlySet<string>;
  #cards: Set<string> | undefined;

  constructor(
    private readonly planning: Planning,
    private readonly ranked: readonly Trial[],
  ) {
    this.#glance = Math.min(CLEAR_AFTER, planning.limit);
    this.#possible = new Set(ranked.map(({ picks }) => picks.join()));
  }

  /** The plan that makes the best play at each step, and those that open otherwise, best first. */
  plans(): Trial[] {
    const { worlds, limit, late } = this.planning;
    const greedy = this.#greedy();
    const field = [trialOf(greedy)];
    for (const opening of this.#openings()) {
      if (late()) break;
      const plan = this.#openWith(opening, greedy);
      if (!plan) continue;
      // Other things being equal, a play with no target goes first: what it draws or equips may help the rest.
      const free = !aimed(opening) && greedy.some(aimed) && aimed(greedy[0] ?? []) && !worlds.idle([opening]);
      if (free) field.unshift(trialOf(plan));
      else field.push(trialOf(plan));
    }
    return field.length > 1 ? race(worlds, field, limit, late) : [worlds.run(field[0] as Trial, this.#glance, late)];
  }

  #greedy(): Plan {
    const { picks } = this.ranked[0] as Trial;
    let plan: Plan = picks[0] === PASS ? [] : [picks];
    for (let length = 1; plan.length === length && length < this.planning.plays && !this.planning.late(); length++)
      plan = this.#extend(plan, this.#promising(plan));
    return plan;
  }

  /** What may follow a plan: the plays that looked good at the start, and any that it has opened. */
  #promising(plan: Plan): Picks[] {
    const { worlds, openings } = this.planning;
    const pass = this.ranked.find(({ picks }) => picks[0] === PASS);
    const open = worlds.after(plan, 0)?.actions() ?? [];
    const known = this.ranked
      .filter((trial) => open.includes(trial.picks[0] as Action) && (!pass || trial.lead(pass).mean > TIE))
      .map(({ picks }) => picks);
    return [...known.slice(0, openings), ...this.#opened(plan)];
  }

  /** The plays that a plan makes possible, but for those that need a card that it may happen to draw. */
  #opened(plan: Plan): Picks[] {
    const { worlds, breadth, barred, random, openings, limit } = this.planning;
    const last = plan.at(-1) as Picks;
    const looks = aimed(last) ? (worlds.differ('passing', plan, plan.slice(0, -1), limit) ? LOOKS : 0) : 1;
    const found = new Map<string, Picks>();
    for (let number = 0; number < Math.min(looks, limit) && !found.size; number++) {
      const world = worlds.after(plan, number);
      if (!world || world.actions().length < 2) continue;
      const wanted = (first: Action): boolean => first !== PASS && !barred.includes(first) && this.#has(first);
      for (const { picks, sampled } of listCandidates(world, breadth, random, wanted)) {
        if (sampled && this.ranked.some((trial) => trial.picks[0] === picks[0])) continue;
        if (!this.#possible.has(picks.join()) && picks.every((pick) => this.#has(pick))) found.set(picks.join(), picks);
      }
    }
    return random.shuffle([...found.values()]).slice(0, openings);
  }

  #has(pick: Action): boolean {
    const name = pick.slice(pick.lastIndexOf(':') + 1);
    if (!parseCardName(name) || this.ranked.some(({ picks }) => picks.includes(pick))) return true;
    return (this.#cards ??= ownCards(this.planning.worlds.first)).has(name);
  }

  /** A plan with the best of some plays added, if one of them gains. */
  #extend(plan: Plan, plays: readonly Picks[]): Plan {
    const { worlds, late } = this.planning;
    if (!plays.length) return plan;
    const stop = trialOf(plan);
    const ranked = race(worlds, [stop, ...plays.map((picks) => trialOf([...plan, picks]))], this.#glance, late);
    const best = ranked.find((trial) => trial === stop || !worlds.idle(planOf(trial)));
    return planOf(best as Trial);
  }

  /** The best way to make each other play, and then the further ways of those that leave something for later. */
  #openings(): Picks[] {
    const { worlds, openings, limit } = this.planning;
    const [best, ...rest] = this.ranked.map(({ picks }) => picks) as [Picks, ...Picks[]];
    const plays = rest.filter(([first]) => first !== PASS);
    const leading = plays.filter(([first], at) => plays.findIndex((other) => other[0] === first) === at);
    const prepares = (picks: Picks): boolean =>
      worlds.differ('lasting', [picks], [], 1) || worlds.differ('passing', [picks], [], limit);
    const preparing = new Set(leading.filter((picks) => aimed(picks) && prepares(picks)).map(([first]) => first));
    const further = plays.filter((picks) => preparing.has(picks[0]) && !leading.includes(picks));
    const rivals = leading.filter(([first]) => first !== best[0] || openings > 4);
    return [...rivals.slice(0, openings), ...further.slice(0, openings)];
  }

  /** A plan that begins with a play, follows it up, and then makes those of another plan's plays that still gain. */
  #openWith(opening: Picks, greedy: Plan): Plan | undefined {
    const { worlds, openings, plays, limit } = this.planning;
    const targets = aimedAt(opening);
    const primes = !targets.length || worlds.differ('passing', [opening], [], limit);
    const followers = this.ranked
      .map(({ picks }) => picks)
      .filter((picks) => picks[0] !== opening[0] && aimedAt(picks).some((seat) => primes || targets.includes(seat)));
    let plan = this.#extend([opening], [...this.#opened([opening]), ...followers.slice(0, openings)]);
    if (worlds.idle([opening]) && !aimed(plan[1] ?? [])) return undefined;
    for (const picks of greedy) if (plan.length <= plays) plan = this.#extend(plan, [picks]);
    // One play alone has had its hearing.
    return plan.length > 1 ? plan : undefined;
  }
}

/**
 * The play of a card that another play would spend as a cost, if by itself it gains half of its share of that. Where
 * it would only be traded for other cards, any gain from aiming it is enough.
 */
function betterUse(
  { worlds, limit }: Planning,
  ranked: readonly Trial[],
  pass: Trial,
  picks: Picks,
): Trial | undefined {
  const glance = Math.min(CLEAR_AFTER, limit);
  const gain = (trial: Trial): number => worlds.run(trial, glance).lead(worlds.run(pass, glance)).mean;
  const costs = picks.slice(1).filter((pick) => parseCardName(pick));
  const trades = picks[0]?.startsWith(SKILL_PREFIX) && !aimed(picks);
  const bar = (use: Trial): number => (trades && aimed(use.picks) ? 0 : gain(new Trial(picks)) / costs.length / 2);
  return costs
    .flatMap((cost) => ranked.find((trial) => trial.picks[0] === cost) ?? [])
    .find((use) => gain(use) > Math.max(TIE, bar(use)) && !worlds.idle([use.picks]));
}

/** A card that only falls due later can wait for the plan's next play, which may leave it no target or a better one. */
function sooner({ worlds }: Planning, ranked: readonly Trial[], { picks, rest: [next] }: Trial): Trial | undefined {
  return next && worlds.delays(picks) ? ranked.find((trial) => trial.picks.join() === next.join()) : undefined;
}

/** Puts first the play that is best made first. One that only draws always is: the rest are then chosen knowing more. */
export function plan(planning: Planning, ranked: Trial[]): Trial[] {
  const pass = ranked.find(({ picks }) => picks[0] === PASS);
  // What is drawn is valued as if the turn then ended, which underrates it, so a draw need only not be clearly worse.
  const harmless = ({ mean, error }: ReturnType<Trial['lead']>): boolean => mean + 2 * CLEAR_ERRORS * error > TIE;
  const drawing = ranked.find(
    (trial) => pass && !aimed(trial.picks) && harmless(trial.lead(pass)) && planning.worlds.draws(trial.picks),
  );
  const plans = drawing
    ? [drawing]
    : ranked.length > 2 || pass === ranked[0]
      ? new Planner(planning, ranked).plans()
      : [];
  const best = (plans[0] ?? ranked[0]) as Trial;
  const first = sooner(planning, ranked, best) ?? best;
  const use = pass && !planning.late() ? betterUse(planning, ranked, pass, first.picks) : undefined;
  const all = [use ?? first, first, ...plans, ...ranked];
  return all.filter((trial, at) => all.findIndex((other) => other.picks.join() === trial.picks.join()) === at);
}
