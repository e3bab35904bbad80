import { PASS } from '@peachgarden/engine';
import type { Action, Random } from '@peachgarden/engine';
import { listCandidates, neighbours } from './candidates.js';
import type { Candidate } from './candidates.js';
import { order } from './order.js';
import { TIE, Trial } from './trial.js';
import type { Worlds } from './worlds.js';

/** Every candidate meets this many worlds, and the field is halved each time that the number doubles. */
const FIRST_HEAT = 4;
/** The field is never halved below this. */
const FINALISTS = 4;
/** From this many worlds on, a candidate that is some standard errors behind drops out. Before, it takes twice as many. */
const CLEAR_AFTER = 8;
const CLEAR_ERRORS = 2.5;
/** A skill on offer is cheap to try, so a doubtful one meets this many times the worlds. */
const SECOND_THOUGHTS = 4;

/** How much work goes into one choice. */
export interface Effort {
  /** The most worlds that a candidate is tried in, unless it is a skill on offer. */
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
    const { worlds, effort, random, late } = this;
    const { traits = {}, quiet } = worlds.first;
    const playing = traits.play && quiet;
    const wanted = (first: Action): boolean => !barred.includes(first) && !(playing && first === PASS);
    const listed = listCandidates(worlds.first, effort.breadth, random, wanted, late);
    const candidates: Candidate[] = [];
    const trials: Trial[] = [];
    for (const candidate of listed) {
      // Short of time, it tries each card or skill in one way only.
      if (candidate.picks[0] === candidates.at(-1)?.picks[0] && late()) continue;
      candidates.push(candidate);
      trials.push(worlds.begin(candidate));
    }
    // Equals keep this order, so a card is spent only for a gain, while a skill that costs nothing is accepted.
    const passing = playing && worlds.first.actions().includes(PASS) ? [new Trial([PASS])] : [];
    const declines = (trial: Trial): number => Number(trial.picks[0] === PASS);
    if (traits.offer && trials.length === 2 && effort.worlds > 1 && trials.some(declines)) {
      return this.#consider(...(trials as [Trial, Trial]));
    }
    const field = traits.spends ? trials.toSorted((a, b) => declines(b) - declines(a)) : trials;
    let ranked = this.#race([...passing, ...field]);
    if (passing.length && effort.worlds > 1) ranked = this.#demoteIdle(ranked);
    if (!effort.thorough) return ranked;
    const rough = ranked.slice(0, 2).find((trial) => candidates[trials.indexOf(trial)]?.sampled);
    if (rough) ranked = this.#improve(ranked, rough);
    if (!playing || late()) return ranked;
    return order({ worlds, glance: this.#glance, breadth: effort.breadth, barred, random, late }, ranked);
  }

  /** Successive halving: the better a candidate looks, the more worlds it meets. */
  #race(trials: readonly Trial[]): Trial[] {
    const limit = this.effort.worlds;
    let field = [...trials];
    let beaten: Trial[] = [];
    for (let count = trials.length > 1 ? Math.min(FIRST_HEAT, limit) : 1; ; count = Math.min(2 * count, limit)) {
      for (let met = 1; met <= count; met++) for (const trial of field) this.worlds.run(trial, met, this.late);
      field.sort((a, b) => {
        const { mean } = b.lead(a);
        return Math.abs(mean) > TIE ? mean : trials.indexOf(a) - trials.indexOf(b);
      });
      const best = field[0] as Trial;
      const kept = field.filter((trial, place) => {
        if (place === 0) return true;
        const { mean, error } = best.lead(trial);
        // A few worlds may all miss the luck, or the role, that decides between a play and passing.
        const early = best.picks[0] !== PASS && trial.picks[0] !== PASS && mean > 2 * CLEAR_ERRORS * error;
        if (count >= CLEAR_AFTER ? mean >= CLEAR_ERRORS * error : early) return false;
        return place < Math.max(FINALISTS, field.length / 2) || trial.picks[0] === PASS;
      });
      if (count === limit || kept.length === 1 || this.late()) return [...field, ...beaten];
      beaten = [...field.filter((trial) => !kept.includes(trial)), ...beaten];
      field = kept;
    }
  }

  /** A skill that draws or judges changes all the luck that follows, so it is declined only if it is clearly worse. */
  #consider(accept: Trial, decline: Trial): Trial[] {
    const { worlds, effort } = this;
    const limit = SECOND_THOUGHTS * effort.worlds;
    for (let count = this.#glance; ; count = Math.min(2 * count, limit)) {
      const { mean, error } = worlds.run(decline, count, this.late).lead(worlds.run(accept, count, this.late));
      const worse = mean > TIE && mean > CLEAR_ERRORS * error;
      if (error < TIE || -mean > error || count === limit || this.late())
        return worse ? [decline, accept] : [accept, decline];
    }
  }

  /** How many worlds settle a question on the side. */
  get #glance(): number {
    return Math.min(CLEAR_AFTER, this.effort.worlds);
  }

  /** A card that would be used to no effect is better kept, even if it may have to be discarded. */
  #demoteIdle(ranked: readonly Trial[]): Trial[] {
    const useful = ranked.findIndex(
      ({ picks }) => picks[0] === PASS || !this.worlds.idle(picks, this.late() ? 1 : this.#glance),
    );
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
}
