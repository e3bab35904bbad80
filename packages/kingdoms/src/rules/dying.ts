import type { Flow } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import { WINDOWS } from '../define/windows.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import { moveCards } from '../table/moves.js';
import { writable } from '../table/seat.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { offerRescue } from './demand.js';

const { death, dying } = WINDOWS;

/** The seats of the only side that is left, dead or alive, if only one is. */
function lastSide({ seats, mode, lineUps }: State): number[] | undefined {
  let standing: Seat | undefined;
  for (const seat of seats) {
    if (!seat.alive && !lineUps[seat.index]?.waiting.length) continue;
    if (standing && !mode.allied?.(standing, seat)) return undefined;
    standing = seat;
  }
  const side: number[] = [];
  for (const seat of seats) if (standing && (seat === standing || mode.allied?.(standing, seat))) side.push(seat.index);
  return side;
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
  const { rescue = true } = mode;
  if (rescue) state.log?.tell({ type: 'dying', to: victim.index });
  yield* openWindow(state, dying, { table, owner: victim, victim });
  if (rescue && victim.hp <= 0) yield* offerRescue(state, victim);
  if (victim.hp > 0 || !victim.alive) return;

  const { index, role } = victim;
  writable(victim).roleShown = true;
  victim.marks = NONE;
  state.setAlive(victim, false);
  if (state.extraTurns.length) state.extraTurns = state.extraTurns.filter((seat) => seat !== index);
  const killer = source?.alive ? source : undefined;
  state.log?.tell({ type: 'dies', to: index, ...(killer && { from: killer.index }), ...(role && { role }) });
  const winners = mode.winners ? mode.winners(state.host) : lastSide(state);
  if (winners) yield* state.finish(winners);

  const belongings = ([] as Handle[]).concat(...victim.zones.map((zone) => zone.cards));
  state.log?.move(belongings, state.cards.discards, undefined, 0);
  moveCards(state, belongings, state.cards.discards, 0);
  if (killer) yield* reward(state, victim, killer);
  yield* openWindow(state, death, { table, owner: victim, victim, killer });
}
