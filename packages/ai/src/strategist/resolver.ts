import { PASS, Random } from '@peachgarden/engine';
import type { Action, Position } from '@peachgarden/engine';
import { spendsCard } from '../eager.js';
import type { Model, Shift } from '../learned/model.js';
import { payoff, searchActions } from '../search/outcomes.js';
import { mayMeet } from './calls.js';
import type { Calls } from './calls.js';

/**
 * What using a card now is worth beyond its effect, in HP. A card in hand is valued at what it will do, so without this
 * using it and keeping it would be level, and it might be kept for ever.
 */
export const TEMPO = 0.2;

/** How many replies in one resolution may be thought about. The rest are reflexes. */
const THOUGHTS = 4;

/** A game that is never quiet is evaluated after this many picks. */
const MAX_PICKS = 400;

/** The evaluation is least sure of what a weak seat is worth, so no seat gives its life for a small gain to its side. */
const POSTHUMOUS = 0.75;

/** Whether the open choice costs a card that nobody demands, so that its worth depends on who is concerned. */
function optional({ traits }: Position): boolean {
  return traits?.spends === true && !traits.demanded;
}

/** Answers a demand if it can and accepts a skill, but spends no card that it need not. */
function reflex(position: Position, random: Random): Action {
  const actions = position.actions();
  const passable = actions[actions.length - 1] === PASS;
  if (actions.length === 1 || !passable) return random.pick(actions);
  if (optional(position)) return PASS;
  return actions.find(spendsCard) ?? (actions[0] as Action);
}

/** What a seat takes for granted in one world. */
export interface Outlook {
  /** The seat that is choosing. */
  readonly seat: number;
  readonly seed: number;
  /** In a world where others respond only to save themselves, the seat cannot leave a rescue to someone else. */
  readonly helpless: boolean;
  /** Seats that it will not rescue. Otherwise it would strike a stranger, meaning to save it only if it were a friend. */
  readonly unrescued: readonly number[];
}

/** Plays out the consequences of a choice in one imagined world, with cheap replies for every seat. */
export class Resolver {
  constructor(
    private readonly model: Model,
    private readonly outlook: Outlook,
  ) {}

  /** Plays on until nothing is resolving. Every call draws the same numbers, so that choices meet the same luck. */
  settle(position: Position, calls: Calls): void {
    let random: Random | undefined;
    let thoughts = THOUGHTS;
    for (let picks = 0; !position.quiet && picks < MAX_PICKS; picks++) {
      const { toMove, traits } = position;
      const open = !position.drafted && position.actions().length > 1;
      const voluntary = calls.open(position) || (optional(position) && position.actions().at(-1) === PASS);
      // No reflex fits a choice that has no traits, so the seat thinks about those that are its own.
      const thinks = open && (voluntary ? this.#responds(position) : !traits && toMove === this.outlook.seat);
      let action: Action;
      // However much else has been thought about, a seat on its last blow still looks for a way out.
      if (thinks && (thoughts-- > 0 || (voluntary && this.#frail(position)))) action = this.#think(position, voluntary);
      else action = reflex(position, (random ??= new Random(this.outlook.seed)));
      calls.follow(position, action);
      position.apply(action);
    }
  }

  /** A seat's chance to win in a position that has settled. */
  value(position: Position, seat: number, ending: boolean, shifts?: readonly Shift[]): number {
    if (position.result) return payoff(position.result, seat);
    const chance = this.model.chance(position, seat, ending, shifts);
    return this.model.healths[seat] ? chance : chance * POSTHUMOUS;
  }

  #frail(position: Position): boolean {
    return this.model.glance(position).healths[position.toMove] === 1;
  }

  #responds(position: Position): boolean {
    const { seat, helpless, unrescued } = this.outlook;
    if (!position.traits?.response) return true;
    if (position.toMove !== seat) return !helpless || this.#frail(position);
    const view = unrescued.length ? position.view(seat) : undefined;
    return (
      view?.shape !== 'table' || !view.seats.some(({ alive, hp }, at) => alive && hp <= 0 && unrescued.includes(at))
    );
  }

  /** The pick that leaves the seat to move best off, if all that follows is reflex. */
  #think(position: Position, voluntary: boolean): Action {
    const { toMove } = position;
    const actions = searchActions(position);
    const options = voluntary ? [PASS, actions[0] as Action] : actions;
    let best = options[0] as Action;
    let top = -1;
    for (const action of options) {
      const random = new Random(this.outlook.seed);
      const next = position.fork();
      next.apply(action);
      // A seat that withholds its armour from a call withholds its cards too.
      const withholds = action === PASS && position.traits?.offer;
      if (withholds && next.toMove === toMove && next.traits?.demanded && mayMeet(next)) next.apply(PASS);
      for (let picks = 0; !next.quiet && picks < MAX_PICKS; picks++) next.apply(reflex(next, random));
      const amount = action !== PASS && position.traits?.demanded ? TEMPO : 0;
      const value = this.value(next, toMove, false, [{ seat: toMove, amount }]);
      if (value > top) [best, top] = [action, value];
    }
    return best;
  }
}
