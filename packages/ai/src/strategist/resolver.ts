import { PASS, Random, SKILL_PREFIX } from '@peachgarden/engine';
import type { Action, Position } from '@peachgarden/engine';
import type { Model } from '../learned/model.js';
import { payoff, searchActions } from '../search/outcomes.js';
import { mayMeet } from './calls.js';
import type { Calls } from './calls.js';

/** How many replies in one resolution may be thought about. The rest are reflexes. */
const THOUGHTS = 4;

/** A game that is never quiet is evaluated after this many picks. */
const MAX_PICKS = 400;

/** Prompts that cost a card and may be declined, whose worth depends on who is concerned. */
const OPTIONAL = ['respond', 'cards'];

/** Answers a demand if it can and accepts a skill, but spends no card that it need not. */
function reflex(position: Position, random: Random): Action {
  const actions = position.actions();
  const passable = actions[actions.length - 1] === PASS;
  if (actions.length === 1 || !passable) return random.pick(actions);
  if (OPTIONAL.includes(position.prompt ?? '')) return PASS;
  return actions.find((action) => action !== PASS && !action.startsWith(SKILL_PREFIX)) ?? (actions[0] as Action);
}

/** Plays out the consequences of a choice in one imagined world, with cheap replies for every seat. */
export class Resolver {
  constructor(
    private readonly model: Model,
    /** The seat that is choosing. */
    private readonly seat: number,
    private readonly seed: number,
    /** In a world where others respond only to save themselves, the seat cannot leave a rescue to someone else. */
    private readonly helpless: boolean,
    /** What meeting a demand with a card is worth beyond its effect, as in the seat's real choices. */
    private readonly tempo: number,
  ) {}

  /** Plays on until nothing is resolving. Every call draws the same numbers, so that choices meet the same luck. */
  settle(position: Position, calls: Calls): void {
    let random: Random | undefined;
    let thoughts = THOUGHTS;
    for (let picks = 0; !position.quiet && picks < MAX_PICKS; picks++) {
      const { toMove, prompt } = position;
      const open = !position.drafted && position.actions().length > 1;
      const voluntary = calls.open(position) || (OPTIONAL.includes(prompt ?? '') && position.actions().at(-1) === PASS);
      const thinks = open && (voluntary ? this.#responds(position) : prompt === 'take' && toMove === this.seat);
      let action: Action;
      if (thinks && thoughts-- > 0) action = this.#think(position, voluntary);
      else action = reflex(position, (random ??= new Random(this.seed)));
      calls.follow(position, action);
      position.apply(action);
    }
  }

  /** A seat's chance to win in a position that has settled. */
  value(position: Position, seat: number, ending: boolean, bonus = 0): number {
    return position.result ? payoff(position.result, seat) : this.model.chance(position, seat, ending, bonus);
  }

  #responds(position: Position): boolean {
    if (!this.helpless || position.toMove === this.seat || position.prompt !== 'respond') return true;
    return this.model.read(position, false).healths[position.toMove] === 1;
  }

  /** The pick that leaves the seat to move best off, if all that follows is reflex. */
  #think(position: Position, voluntary: boolean): Action {
    const { toMove } = position;
    const actions = searchActions(position);
    const options = voluntary ? [PASS, actions[0] as Action] : actions;
    let best = options[0] as Action;
    let top = -1;
    for (const action of options) {
      const random = new Random(this.seed);
      const next = position.fork();
      next.apply(action);
      // A seat that withholds its armour from a call withholds its cards too.
      const withholds = action === PASS && position.prompt === 'skill';
      if (withholds && next.toMove === toMove && next.prompt === 'answer' && mayMeet(next)) next.apply(PASS);
      for (let picks = 0; !next.quiet && picks < MAX_PICKS; picks++) next.apply(reflex(next, random));
      const value = this.value(next, toMove, false, action !== PASS && position.prompt === 'answer' ? this.tempo : 0);
      if (value > top) [best, top] = [action, value];
    }
    return best;
  }
}
