import { PASS } from '@peachgarden/engine';
import type { Action, Random } from '@peachgarden/engine';
import { listCandidates, neighbours } from './candidates.js';
import type { Picks } from './candidates.js';
import { Trial } from './trials.js';
import type { Worlds } from './trials.js';

/** Chances this close are equal. */
const TIE = 1e-12;
/** Every candidate meets this many worlds, and the field is halved each time that the number doubles. */
const FIRST_HEAT = 4;
/** The field is never halved below this. */
const FINALISTS = 4;
/** From this many worlds on, a candidate that is some standard errors behind drops out. Before, it takes twice as many. */
const CLEAR_AFTER = 8;
const CLEAR_ERRORS = 2.5;
/** How many other plays are tried before the best one, and how many plays that each makes possible. */
const PREPARATIONS = 5;
const FOLLOW_UPS = 6;

/** How much work goes into one choice. */
export interface Effort {
  /** The most worlds that a candidate is tried in. */
  readonly worlds: number;
  /** The most ways to go on from one first pick. */
  readonly breadth: number;
  /** Whether to improve on sampled choices, and to look for a play that is better made first. */
  readonly thorough: boolean;
}

/** The search for one choice. */
export class Deliberation {
  constructor(
    private readonly worlds: Worlds,
    private readonly effort: Effort,
    private readonly random: Random,
    private readonly late: () => boolean,
  ) {}

  /** The candidates, best first, leaving out those that start with a `barred` pick. */
  rank(barred: readonly Action[] = []): Trial[] {
    const { worlds, effort, random } = this;
    const playing = worlds.first.prompt === 'play' && worlds.first.quiet;
    const wanted = (first: Action): boolean => !barred.includes(first) && !(playing && first === PASS);
    const candidates = listCandidates(worlds.first, effort.breadth, random, wanted);
    const trials = candidates.map((candidate) => worlds.begin(candidate));
    // Equals keep this order, so a play must gain something, while a skill that costs nothing is accepted.
    const passing = playing && worlds.first.actions().includes(PASS) ? [new Trial([PASS])] : [];
    let ranked = this.#race([...passing, ...trials]);
    if (passing.length && effort.worlds > 1) ranked = this.#demoteIdle(ranked);
    if (!effort.thorough) return ranked;
    const rough = ranked.slice(0, 2).find((trial) => candidates[trials.indexOf(trial)]?.sampled);
    if (rough) ranked = this.#improve(ranked, rough);
    return playing && !this.late() ? this.#order(ranked, barred) : ranked;
  }

  /** Successive halving: the better a candidate looks, the more worlds it meets. */
  #race(trials: readonly Trial[]): Trial[] {
    const limit = this.effort.worlds;
    let field = [...trials];
    let beaten: Trial[] = [];
    for (let count = trials.length > 1 ? Math.min(FIRST_HEAT, limit) : 1; ; count = Math.min(2 * count, limit)) {
      for (const trial of field) this.worlds.run(trial, count);
      field.sort((a, b) => {
        const { mean } = b.lead(a);
        return Math.abs(mean) > TIE ? mean : trials.indexOf(a) - trials.indexOf(b);
      });
      const best = field[0] as Trial;
      const kept = field.filter((trial, place) => {
        if (place === 0) return true;
        const { mean, error } = best.lead(trial);
        // Passing can lead in a few worlds just because a good play was unlucky in them all.
        const early = best.picks[0] !== PASS && mean > 2 * CLEAR_ERRORS * error;
        if (count >= CLEAR_AFTER ? mean >= CLEAR_ERRORS * error : early) return false;
        return place < Math.max(FINALISTS, field.length / 2) || trial.picks[0] === PASS;
      });
      if (count === limit || kept.length === 1 || this.late()) return [...field, ...beaten];
      beaten = [...field.filter((trial) => !kept.includes(trial)), ...beaten];
      field = kept;
    }
  }

  /** How many worlds settle a question on the side. */
  get #glance(): number {
    return Math.min(CLEAR_AFTER, this.effort.worlds);
  }

  /** A card that would be used to no effect is better kept, even if it may have to be discarded. */
  #demoteIdle(ranked: readonly Trial[]): Trial[] {
    const useful = ranked.findIndex(({ picks }) => picks[0] === PASS || !this.worlds.idle(picks, this.#glance));
    return [...ranked.slice(useful), ...ranked.slice(0, useful)];
  }

  /** Climbs from a sampled choice, such as a set of cards, by changing one pick at a time. */
  #improve(ranked: Trial[], from: Trial): Trial[] {
    for (let climbs = 0; climbs < 3 && !this.late(); climbs++) {
      const known = new Set(ranked.map(({ picks }) => picks.join()));
      const near = neighbours(this.worlds.first, from.picks, 2 * this.effort.breadth, this.random)
        .filter((picks) => !known.has(picks.join()))
        .map((picks) => new Trial(picks));
      ranked = [...this.#race([...ranked.slice(0, 2), ...near]), ...ranked.slice(2)];
      if (!near.includes(ranked[0] as Trial)) break;
      from = ranked[0] as Trial;
    }
    return ranked;
  }

  /** Puts first a play that prepares for the best one, or opens up a better: arming before attacking, for one. */
  #order(ranked: Trial[], barred: readonly Action[]): Trial[] {
    const [best, ...rest] = ranked as [Trial, ...Trial[]];
    const aimed = (picks: Picks): boolean => picks.some((pick) => pick.startsWith('seat:'));
    const pass = ranked.find(({ picks }) => picks[0] === PASS);
    const others = rest
      .filter((trial) => trial !== pass && (!aimed(trial.picks) || (pass && trial.lead(pass).mean > 0)))
      .filter(({ picks }, place, list) => list.findIndex((other) => other.picks[0] === picks[0]) === place)
      .filter(({ picks }) => picks[0] !== best.picks[0])
      .slice(0, PREPARATIONS);
    const tried = (picks: Picks, next?: Picks): Trial => this.worlds.run(new Trial(picks, next), this.#glance);
    const possible = new Set(ranked.map(({ picks }) => picks.join()));
    let chosen: Trial | undefined;
    let margin = -Infinity;
    for (const other of others) {
      if (this.late()) break;
      const plans = this.#opened(other.picks, possible, barred).map((next) => tried(other.picks, next));
      // A play that does nothing by itself is made only for what it adds to the next.
      const idle = this.worlds.idle(other.picks, this.#glance);
      const rivals = idle ? [best, other] : [best];
      if (best !== pass) {
        plans.push(tried(other.picks, best.picks));
        rivals.push(tried(best.picks, other.picks));
      }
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
    return chosen ? [chosen, ...ranked.filter(({ picks }) => picks !== chosen.picks)] : ranked;
  }

  /** The plays that another makes possible. One that needs a lucky draw is not on offer in a second world. */
  #opened(picks: Picks, possible: ReadonlySet<string>, barred: readonly Action[]): Picks[] {
    const world = this.worlds.after(picks, 0);
    const offered = world && world.actions().length > 1 ? this.worlds.after(picks, 1)?.actions() : undefined;
    if (!world || !offered) return [];
    const wanted = (first: Action): boolean => first !== PASS && offered.includes(first) && !barred.includes(first);
    const fresh = listCandidates(world, this.effort.breadth, this.random, wanted)
      .filter((next) => !next.sampled && !possible.has(next.picks.join()))
      .map((next) => next.picks);
    return this.random.shuffle(fresh).slice(0, FOLLOW_UPS);
  }
}
