import type { Flow } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import { WINDOWS } from '../define/windows.js';
import { seatParam } from '../log/events.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import { moveCards, tellMove } from '../table/moves.js';
import { writable } from '../table/seat.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { offerRescue } from './demand.js';

const { death, dying } = WINDOWS;

function tellDeath(state: State, victim: Seat, killer: Seat | undefined): void {
  const { role } = victim;
  const params = {
    to: seatParam(victim),
    ...(killer && { from: seatParam(killer) }),
    ...(role && { role: { key: `role.${role}.name` } }),
  };
  state.listener?.({ key: role ? 'rules.dies-as' : 'rules.dies', params });
}

/** A reward is the game's doing, not that of the card that killed. */
function* reward(state: State, victim: Seat, killer: Seat): Flow {
  const { cause } = state;
  state.cause = undefined;
  const step = state.mode.reward?.(state.host, victim, killer);
  if (step) yield* step;
  state.cause = cause;
}

/** One round of rescue for a seat at 0 HP or less, then its death if that fails. `source` dealt the damage. */
export function* resolveDying(state: State, victim: Seat, source: Seat | undefined): Flow {
  const { table, mode } = state;
  let flow: Flow | undefined;
  if (mode.rescue) state.listener?.({ key: 'rules.dying', params: { to: seatParam(victim) } });
  if (state.hears(dying, victim) && (flow = openWindow(state, dying, { table, owner: victim, victim }))) yield* flow;
  if (mode.rescue && victim.hp <= 0) yield* offerRescue(state, victim);
  if (victim.hp > 0 || !victim.alive) return;

  writable(victim).alive = false;
  writable(victim).roleShown = true;
  victim.marks = NONE;
  state.refresh(victim);
  const killer = source?.alive ? source : undefined;
  if (state.listener) tellDeath(state, victim, killer);
  const winners = mode.winners(state.host);
  if (winners) yield* state.finish(winners);

  const belongings = ([] as Handle[]).concat(...victim.zones.map((zone) => zone.cards));
  if (state.listener) tellMove(state, belongings, state.cards.discards, undefined, 0);
  moveCards(state, belongings, state.cards.discards, 0);
  if (killer) yield* reward(state, victim, killer);
  if (state.hears(death, victim) && (flow = openWindow(state, death, { table, owner: victim, victim, killer })))
    yield* flow;
}
