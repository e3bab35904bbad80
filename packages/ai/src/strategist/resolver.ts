import { PASS, Random, SKILL_PREFIX } from '@peachgarden/engine';
import type { Action, Position } from '@peachgarden/engine';
import type { Model } from '../learned/model.js';
import { payoff, searchActions } from '../search/outcomes.js';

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
  ) {}

  /** Plays on until nothing is resolving. Every call draws the same numbers, so that choices meet the same luck. */
  settle(position: Position): void {
    let random: Random | undefined;
    let thoughts = THOUGHTS;
    let caller = -1;
    for (let picks = 0; !position.quiet && picks < MAX_PICKS; picks++) {
      const { toMove, prompt } = position;
      const open = !position.drafted && position.actions().length > 1;
      // A demand that comes with another seat's skill may be a call for help, which only a friend would meet.
      const called = prompt === 'answer' && caller >= 0 && caller !== toMove;
      const voluntary = (called || OPTIONAL.includes(prompt ?? '')) && position.actions().at(-1) === PASS;
      const thinks = open && (voluntary ? this.#responds(position) : prompt === 'take' && toMove === this.seat);
      let action: Action;
      if (thinks && thoughts-- > 0) action = this.#think(position, voluntary);
      else action = reflex(position, (random ??= new Random(this.seed)));
      if (!position.drafted) caller = action.startsWith(SKILL_PREFIX) ? toMove : -1;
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
      for (let picks = 0; !next.quiet && picks < MAX_PICKS; picks++) next.apply(reflex(next, random));
      const value = this.value(next, toMove, false);
      if (value > top) [best, top] = [action, value];
    }
    return best;
  }
}
