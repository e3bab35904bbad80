import { PASS, SKILL_PREFIX } from '@peachgarden/engine';
import type { Action, Decision, Game, Position, Strategy, Weights } from '@peachgarden/engine';
import { spendsCard } from '../eager.js';
import { mctsStrategy } from '../mcts.js';
import { deadline } from '../search/outcomes.js';
import type { Picks } from './candidates.js';
import { Deliberation } from './deliberate.js';
import type { Effort } from './deliberate.js';
import { Mind } from './mind.js';
import type { Trial } from './trial.js';
import type { Worlds } from './worlds.js';

/** How a strategist plays. */
export interface Style extends Effort {
  /** The share of choices in which it overlooks a small gain: it keeps a card that it should use, or the wrong cards. */
  readonly lapses?: number;
  /** Replaces the game's own. */
  readonly weights?: Weights | undefined;
}

/** No lapse gives up more chance to win than this, so it never misses a plain win. */
const MAX_LAPSE = 0.15;
/** In the set-up, as in choosing whom to play as, it settles for this much less chance to win, times its lapses. */
const MODESTY = 0.5;

/** The picks of a choice that will be put to the opponent. The driver makes those that are the only one. */
function asked(world: Position, picks: Picks): Action[] {
  const position = world.fork();
  return picks.filter((pick, index) => {
    const open = index === 0 || position.actions().length > 1;
    if (index < picks.length - 1) position.apply(pick);
    return open;
  });
}

/** The cards that could have been played, to no effect. */
function duds(worlds: Worlds, ranked: readonly Trial[]): Action[] {
  const uses = ranked.map(({ picks }) => picks);
  const cards = new Set(uses.map(([first]) => first as Action).filter(spendsCard));
  return [...cards].filter((card) => worlds.useless(uses.filter(([first]) => first === card)));
}

/** Short search over imagined worlds, with a learned evaluation. In a game that has no features it searches as `mcts`. */
export class Strategist implements Strategy {
  #mind: Mind | undefined;
  #fallback: Strategy | undefined;
  #plan: Action[] = [];
  /** The latest skill that it played, with what it saw beforehand. */
  #attempt: { readonly skill: Action; readonly seen: string } | undefined;
  /** Skills that changed nothing when they were tried this turn. */
  #futile: { readonly turn: number; readonly skills: Action[] } = { turn: 0, skills: [] };
  /** The cards that could do nothing as its latest play ended. They are the first to be discarded. */
  #duds: Action[] = [];

  constructor(
    private readonly game: Game,
    private readonly style: Style,
  ) {}

  choose(decision: Decision): Action | Promise<Action> {
    const planned = this.#plan.shift();
    if (planned !== undefined && decision.actions.includes(planned)) return planned;
    if ((!this.#mind || this.#mind.provisional) && !this.#fallback) {
      const world = decision.imagine();
      if (world.features) this.#mind = new Mind(this.game, world, this.style.weights);
      else this.#fallback = mctsStrategy();
    }
    if (!this.#mind) return (this.#fallback as Strategy).choose(decision);
    this.#plan = this.#think(decision, this.#mind);
    return this.#plan.shift() as Action;
  }

  #think(decision: Decision, mind: Mind): Action[] {
    const late = deadline(decision.timeLimit);
    const worlds = mind.worlds(decision, this.#duds);
    const { quiet, turns } = worlds.first;
    if (this.#futile.turn !== turns) this.#futile = { turn: turns, skills: [] };
    const seen = (): string => JSON.stringify(decision.view());
    if (quiet && this.#attempt && this.#attempt.seen === seen()) this.#futile.skills.push(this.#attempt.skill);
    const barred = quiet && decision.actions.includes(PASS) ? this.#futile.skills : [];
    const ranked = new Deliberation(worlds, this.style, decision.random, late).rank(barred);
    const { picks } = (this.#lapse(decision, ranked, worlds) ?? ranked[0]) as Trial;
    const skill = picks[0] as Action;
    if (quiet) this.#attempt = skill.startsWith(SKILL_PREFIX) ? { skill, seen: seen() } : undefined;
    if (quiet) this.#duds = skill === PASS && !late() ? duds(worlds, ranked) : [];
    return picks.length === 1 ? [skill] : asked(worlds.first, picks);
  }

  /** Nothing that the table could see to be silly: it never ends its play only to discard or with a free draw, nor throws away its best. */
  #lapse(decision: Decision, ranked: readonly Trial[], worlds: Worlds): Trial | undefined {
    const { traits = {}, turns } = worlds.first;
    const { random, seat } = decision;
    const { lapses = 0 } = this.style;
    const cost = (trial: Trial): number => (ranked[0] as Trial).lead(trial).mean;
    if (lapses && !turns) return ranked.findLast((trial) => cost(trial) < MODESTY * lapses);
    if (!lapses || random.fraction() >= lapses) return undefined;
    const view = decision.view();
    const own = view.shape === 'table' ? view.seats[seat] : undefined;
    const dying = view.shape === 'table' && view.seats.some(({ alive, hp }) => alive && hp <= 0);
    const mayEnd = traits.play ? !own || own.hand.size <= own.hp : traits.response && !dying;
    const draws = ({ picks }: Trial): boolean => picks.length === 1 && picks[0] !== PASS && worlds.draws(picks);
    const ending =
      mayEnd && !(traits.play && ranked.some(draws)) ? ranked.find(({ picks }) => picks[0] === PASS) : undefined;
    const lapse = traits.discards ? random.pick(ranked.slice(0, Math.ceil(ranked.length / 2))) : ending;
    return lapse && cost(lapse) < MAX_LAPSE ? lapse : undefined;
  }
}
