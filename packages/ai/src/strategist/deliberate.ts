import { PASS } from '@peachgarden/engine';
import type { Action, Random } from '@peachgarden/engine';
import { listCandidates, neighbours } from './candidates.js';
import type { Candidate } from './candidates.js';
import { plan } from './plan.js';
import type { Reach } from './plan.js';
import { CLEAR_AFTER, CLEAR_ERRORS, race } from './race.js';
import { TIE, Trial } from './trial.js';
import type { Horizon } from './trial.js';
import type { Worlds } from './worlds.js';

/** A skill on offer is cheap to try, so a doubtful one meets this many times the worlds. */
const SECOND_THOUGHTS = 4;
/** The most choices that are played on beyond their own effects, and the most worlds that this is done in. */
const FORESEEN = 6;
const FORESEEN_WORLDS = { turn: 24, round: 12 };

/** How much work goes into one choice. */
export interface Effort {
  /** The most worlds that a candidate is tried in, unless it is a skill on offer. */
  readonly worlds: number;
  /** The most ways to go on from one first pick. */
  readonly breadth: number;
  /** How far it plans its turn. With this, it also improves on choices that were sampled. */
  readonly reach?: Reach | undefined;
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
      const horizon = this.#horizon(trials);
      const [accept, decline] = trials.map(({ picks }) => new Trial(picks, [], horizon)) as [Trial, Trial];
      return horizon === 'rest' ? this.#consider(accept, decline) : this.#race([accept, decline]);
    }
    const field = traits.spends ? trials.toSorted((a, b) => declines(b) - declines(a)) : trials;
    let ranked = this.#race([...passing, ...field]);
    if (passing.length && effort.worlds > 1) ranked = this.#demoteIdle(ranked);
    const rough = ranked.slice(0, 2).find((trial) => candidates[trials.indexOf(trial)]?.sampled);
    if (rough && effort.reach && effort.worlds > 1) ranked = this.#improve(ranked, rough);
    if (late()) return ranked;
    if (!playing) return traits.play || traits.discards || worlds.first.turns === 0 ? ranked : this.#foresee(ranked);
    const { reach, breadth } = effort;
    if (reach) ranked = plan({ ...reach, worlds, limit: effort.worlds, breadth, barred, random, late }, ranked);
    return this.#press(this.#invest(ranked));
  }

  /** The evaluation counts on a card to finish an enemy on its last HP. If that enemy would live on, it is kept for ever. */
  #press(ranked: Trial[]): Trial[] {
    const { worlds, effort } = this;
    if (effort.worlds === 1 || ranked[0]?.picks[0] !== PASS || !worlds.perilous) return ranked;
    const blow = ranked.slice(1, 1 + FORESEEN).find(({ picks }) => worlds.wearsDown(picks));
    return blow ? [blow, ...ranked.filter((trial) => trial !== blow)] : ranked;
  }

  #race(trials: readonly Trial[]): Trial[] {
    const { horizon } = trials[0] as Trial;
    const limit = Math.min(this.effort.worlds, horizon === 'rest' ? Infinity : FORESEEN_WORLDS[horizon]);
    return race(this.worlds, trials, limit, this.late);
  }

  /** How far the worlds must be played on to tell some choices apart. */
  #horizon([one, ...others]: readonly Trial[]): Horizon {
    const { worlds, effort } = this;
    if (!one || effort.worlds === 1) return 'rest';
    const differ = (sort: 'passing' | 'unpriced'): boolean =>
      others.some(({ picks }) => worlds.differ(sort, [one.picks], [picks], effort.worlds));
    return differ('unpriced') ? 'round' : differ('passing') ? 'turn' : 'rest';
  }

  /** Ranks choices again by what comes of them later, if they leave things that the evaluation cannot price. */
  #foresee(ranked: Trial[]): Trial[] {
    const spread = ranked.length > FORESEEN ? [...ranked.slice(0, FORESEEN - 1), ranked.at(-1) as Trial] : ranked;
    const horizon = this.#horizon(spread);
    if (horizon === 'rest') return ranked;
    const foreseen = this.#race(spread.map(({ picks }) => new Trial(picks, [], horizon)));
    return [...foreseen, ...ranked.filter((trial) => !spread.includes(trial))];
  }

  /** Before it ends its play, or leaves something that training never saw, it sees what comes of such plays in a round. */
  #invest(ranked: Trial[]): Trial[] {
    const { worlds, effort } = this;
    const unknown = ({ picks }: Trial): boolean => worlds.differ('unknown', [picks], [], Math.min(2, effort.worlds));
    const [best] = ranked as [Trial];
    if (effort.worlds === 1 || best.rest.length || !ranked.some(({ picks }) => picks[0] === PASS)) return ranked;
    if (best.picks[0] !== PASS && !unknown(best)) return ranked;
    const doubtful = ranked.filter(unknown);
    if (!doubtful.length) return ranked;
    const field = [[PASS], ...doubtful.slice(0, FORESEEN + 1).map(({ picks }) => picks)];
    const [chosen] = this.#race(field.map((picks) => new Trial(picks, [], 'round'))) as [Trial];
    const others = ranked.filter((trial) => !doubtful.includes(trial));
    if (chosen.picks[0] === PASS) return [...this.#demoteIdle(others), ...doubtful];
    return [chosen, ...ranked.filter(({ picks }) => picks !== chosen.picks)];
  }

  /** A skill that draws or judges changes all the luck that follows, so it is declined only if it is clearly worse. */
  #consider(accept: Trial, decline: Trial): Trial[] {
    const { worlds, effort } = this;
    const limit = SECOND_THOUGHTS * effort.worlds;
    for (let count = Math.min(CLEAR_AFTER, effort.worlds); ; count = Math.min(2 * count, limit)) {
      const { mean, error } = worlds.run(decline, count, this.late).lead(worlds.run(accept, count, this.late));
      const worse = mean > TIE && mean > CLEAR_ERRORS * error;
      if (error < TIE || -mean > error || count === limit || this.late())
        return worse ? [decline, accept] : [accept, decline];
    }
  }

  /** A card that would be used to no effect is better kept, even if it may have to be discarded. */
  #demoteIdle(ranked: readonly Trial[]): Trial[] {
    const useful = ranked.findIndex(({ picks }) => picks[0] === PASS || !this.worlds.idle([picks]));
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
