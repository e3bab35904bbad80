import { PASS } from '@peachgarden/engine';
import type { Action, Random } from '@peachgarden/engine';
import { aimedAt, listCandidates } from './candidates.js';
import type { Picks } from './candidates.js';
import { TIE, Trial } from './trial.js';
import type { Worlds } from './worlds.js';

/** How many other plays are tried before the best one, and how many plays that each makes possible. */
const PREPARATIONS = 5;
const FOLLOW_UPS = 6;

/** What the ordering of one seat's plays goes by. */
export interface Planning {
  readonly worlds: Worlds;
  /** How many worlds a plan is tried in. */
  readonly glance: number;
  /** The most ways to go on from one first pick. */
  readonly breadth: number;
  /** First picks that are not to be made. */
  readonly barred: readonly Action[];
  readonly random: Random;
  readonly late: () => boolean;
}

const aimed = (picks: Picks): boolean => aimedAt(picks).length > 0;

/** The plays that another makes possible. One that needs a lucky draw is not on offer in a second world. */
function opened({ worlds, breadth, barred, random }: Planning, picks: Picks, possible: ReadonlySet<string>): Picks[] {
  const world = worlds.after(picks, 0);
  const offered = world && world.actions().length > 1 ? worlds.after(picks, 1)?.actions() : undefined;
  if (!world || !offered) return [];
  const wanted = (first: Action): boolean => first !== PASS && offered.includes(first) && !barred.includes(first);
  const fresh = listCandidates(world, breadth, random, wanted)
    .filter((next) => !next.sampled && !possible.has(next.picks.join()))
    .map((next) => next.picks);
  return random.shuffle(fresh).slice(0, FOLLOW_UPS);
}

/** The play that best prepares for the best one, or opens up a better: arming before attacking, for one. */
function preparation(planning: Planning, ranked: readonly Trial[], pass: Trial | undefined): Trial | undefined {
  const { worlds, glance, late } = planning;
  const [best, ...rest] = ranked as [Trial, ...Trial[]];
  const others = rest
    .filter((trial) => trial !== pass && (!aimed(trial.picks) || (pass && trial.lead(pass).mean > 0)))
    .filter(({ picks }, place, list) => list.findIndex((other) => other.picks[0] === picks[0]) === place)
    .filter(({ picks }) => picks[0] !== best.picks[0])
    .slice(0, PREPARATIONS);
  const tried = (picks: Picks, next?: Picks, idle?: boolean): Trial =>
    worlds.run(new Trial(picks, next, idle), glance, late);
  const possible = new Set(ranked.map(({ picks }) => picks.join()));
  let chosen: Trial | undefined;
  let margin = -Infinity;
  for (const other of others) {
    if (late()) break;
    const plans = opened(planning, other.picks, possible).map((next) => tried(other.picks, next));
    // A play that does nothing by itself is made only for what it adds to the next.
    const idle = worlds.idle(other.picks, glance);
    const rivals = idle ? [best, other] : [best];
    if (best !== pass) {
      plans.push(tried(other.picks, best.picks, idle));
      rivals.push(tried(best.picks, other.picks));
    }
    if (late()) break;
    for (const plan of plans) {
      // Many plans are tried on few worlds, so one that uses a new play must be ahead by more than its error.
      const doubt = plan.next === best.picks ? 0 : 1;
      const leads = rivals.map((rival) => plan.lead(rival)).map(({ mean, error }) => mean - doubt * error);
      // Other things being equal, a play with no target goes first: what it draws or equips may help the rest.
      const free = !idle && !aimed(other.picks) && aimed(best.picks) && (leads[0] as number) > TIE;
      const lead = Math.min(...leads) + (free ? plan.lead(rivals.at(-1) as Trial).error + 2 * TIE : 0);
      if (lead > TIE && lead > margin && (!idle || aimed(plan.next ?? []))) [chosen, margin] = [plan, lead];
    }
  }
  return chosen;
}

/** The play of a card that another play would spend as a cost, if it gains at least half as much by itself. */
function betterUse(
  { worlds, glance }: Planning,
  ranked: readonly Trial[],
  pass: Trial,
  { picks }: Trial,
): Trial | undefined {
  const gain = (trial: Trial): number => worlds.run(trial, glance).lead(worlds.run(pass, glance)).mean;
  const spender = ranked.find((trial) => trial.picks === picks) as Trial;
  return picks
    .slice(1)
    .flatMap((cost) => ranked.find((trial) => trial.picks[0] === cost) ?? [])
    .find((use) => gain(use) > Math.max(TIE, gain(spender) / 2) && !worlds.idle(use.picks, glance));
}

/** Puts first the play that is best made first. One that only draws always is: the rest are then chosen knowing more. */
export function order(planning: Planning, ranked: Trial[]): Trial[] {
  const pass = ranked.find(({ picks }) => picks[0] === PASS);
  const drawing = ranked.find(
    (trial) => pass && !aimed(trial.picks) && trial.lead(pass).mean > TIE && planning.worlds.draws(trial.picks),
  );
  const [best] = ranked as [Trial, ...Trial[]];
  const planned = drawing ?? preparation(planning, ranked, pass) ?? best;
  const chosen = (pass && !planning.late() ? betterUse(planning, ranked, pass, planned) : undefined) ?? planned;
  return [chosen, ...ranked.filter(({ picks }) => picks !== chosen.picks)];
}
