import { ABILITY_CLASSES } from '../abilities/hook.js';
import { query } from '../abilities/queries.js';
import { FINISHED, waits } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import { QUERIES } from '../define/queries.js';
import { WINDOWS } from '../define/windows.js';
import { NONE } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { Aim } from '../table/use.js';
import type { Use } from '../table/use.js';

const { becomingTarget, targetFixed, targeted } = WINDOWS;

function turnsAway({ seats, turnSeat }: State, { target }: Aim): number {
  return (target.index - turnSeat.index + seats.length) % seats.length;
}

/** Puts aims in action order, by insertion: they are few, and nearly always in order already. */
function sortAims(state: State, aims: Aim[]): void {
  for (let end = 1; end < aims.length; end++) {
    const aim = aims[end] as Aim;
    let index = end;
    for (; index > 0 && turnsAway(state, aims[index - 1] as Aim) > turnsAway(state, aim); index--) {
      aims[index] = aims[index - 1] as Aim;
    }
    aims[index] = aim;
  }
}

/** One aim for each target, in action order. */
export function aimAt(state: State, use: Use, targets: readonly Seat[]): readonly Aim[] {
  if (targets.length < 2) return targets.length ? [new Aim(use, targets[0] as Seat)] : NONE;
  const aims: Aim[] = [];
  for (const target of targets) aims.push(new Aim(use, target));
  sortAims(state, aims);
  return aims;
}

/** Lets the target's equipment work again. */
export function stopIgnoring(aim: Aim): void {
  if (aim.ignored === NONE) return;
  const ignored = [...aim.target.ignored];
  for (const trait of aim.ignored) ignored.splice(ignored.indexOf(trait), 1);
  aim.target.ignored = ignored;
  aim.ignored = NONE;
}

/** Each step runs for all targets before the next begins, and skills come before equipment across all targets. */
export function* fixTargets(state: State, use: Use): Flow {
  const { table } = state;
  const { aims } = use;
  for (let index = 0; index < aims.length; index++) {
    const aim = aims[index] as Aim;
    // A seat that the card is passed to gets its own chance, but none gets a second.
    for (let asked = 0; !(asked & aim.target.bit);) {
      asked |= aim.target.bit;
      if (state.hears(becomingTarget, aim.target))
        yield* openWindow(state, becomingTarget, { table, owner: aim.target, aim });
    }
  }
  sortAims(state, aims as Aim[]);
  for (const only of state.hears(targetFixed, use.user) ? ABILITY_CLASSES : NONE) {
    for (let index = 0; index < aims.length; index++) {
      const aim = aims[index] as Aim;
      const window = aim.target.alive
        ? openWindow(state, targetFixed, { table, owner: use.user, aim }, only)
        : FINISHED;
      if (waits(window)) yield* window;
    }
  }
  for (let index = 0; index < aims.length; index++) {
    const aim = aims[index] as Aim;
    if (state.hears(targeted, aim.target) && aim.target.alive)
      yield* openWindow(state, targeted, { table, owner: aim.target, aim });
  }
}

export function targetsHeard(state: State, { user, aims }: Use): boolean {
  for (let index = 0; index < aims.length; index++)
    if (((aims[index] as Aim).target.windows | state.anyone) & (becomingTarget.bit | targeted.bit)) return true;
  return state.hears(targetFixed, user);
}

/** Whether a card does anything to a target. If not, nobody is asked to respond. */
export function effective(state: State, aim: Aim): boolean {
  const { affects } = aim.card.type;
  const { target } = aim;
  if (affects !== undefined && !affects(aim)) return false;
  const asked = aim.effective && target.modifies(QUERIES.effective);
  if (asked ? query(QUERIES.effective, true, { table: state.table, owner: target, aim }) : aim.effective) return true;
  state.log?.aim('ineffective', aim, target);
  return false;
}
