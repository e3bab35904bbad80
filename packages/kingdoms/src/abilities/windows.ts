import type { Owning } from '../define/windows.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { ABILITY_CLASSES } from './hook.js';
import type { AbilityClass, Hook } from './hook.js';
import { FINISHED } from './step.js';
import type { Flow } from './step.js';
import { goRound } from './triggers.js';

/**
 * Opens a timing window about the seat `moment.owner`. Seats get their chance in action order; one seat takes marks,
 * then skills, then equipment, and chooses the order within each. `only` keeps to one of those classes.
 */
export function openWindow<Moment extends Owning>(
  state: State,
  window: Hook<Moment>,
  moment: Moment,
  only?: AbilityClass,
): Flow {
  const { owner } = moment;
  if (!state.hears(window, owner)) return FINISHED;
  const order = state.anyone & window.bit ? state.actionOrder() : owner.alone;
  return goRound(state, window, owner, moment, order, only ? 1 << ABILITY_CLASSES.indexOf(only) : -1);
}

/** Whether a seat has a trigger in a window. `State.hears` is quicker, and may say yes for another window's sake. */
export function listens({ abilities }: Seat, window: Hook): boolean {
  return abilities.some(({ ability }) => ability.triggers[window.index] !== undefined);
}
