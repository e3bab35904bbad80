import { NOBODY, PASS, SKILL_PREFIX } from '@peachgarden/engine';
import type { Action, Position } from '@peachgarden/engine';

/** Whether the seat to move is offered a way to meet a demand, by a card or an ability, and may decline it. */
export function mayMeet(position: Position): boolean {
  const { traits } = position;
  return !position.drafted && Boolean(traits?.demanded || traits?.offer) && position.actions().at(-1) === PASS;
}

/** Follows a resolution for calls for help. A demand that comes with another seat's skill may be one. */
export class Calls {
  /** Whether a call has been declined, and none met. */
  refused = false;
  #met = false;
  /** The seats that have used a skill since the latest card. */
  #callers: number[];

  /** The resolution starts with a choice made in `world`. */
  constructor(world: Position, [first = PASS]: readonly Action[]) {
    // An ability that is on offer may itself be part of a call that began earlier.
    this.#callers = world.traits?.offer ? [NOBODY] : [];
    if (first.startsWith(SKILL_PREFIX)) this.#callers.push(world.toMove);
  }

  /** Whether the open choice may be a call, which only a friend would meet. */
  open(position: Position): boolean {
    return this.#callers.some((caller) => caller !== position.toMove) && mayMeet(position);
  }

  /** Takes in a pick that is about to be made. */
  follow(position: Position, action: Action): void {
    if (position.drafted) return;
    const { toMove } = position;
    if (!this.#callers.includes(toMove) && this.#callers.some((caller) => caller !== NOBODY) && mayMeet(position)) {
      this.#met ||= action !== PASS;
      this.refused = !this.#met;
    }
    if (action.startsWith(SKILL_PREFIX)) this.#callers.push(toMove);
    else if (this.#callers.length && (action !== PASS || !mayMeet(position))) this.#callers = [];
  }
}
