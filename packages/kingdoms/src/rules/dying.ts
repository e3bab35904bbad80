import { FINISHED } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import { openLastWindow } from '../abilities/triggers.js';
import { openWindow } from '../abilities/windows.js';
import { QUERIES } from '../define/queries.js';
import { WINDOWS } from '../define/windows.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import { moveCards } from '../table/moves.js';
import { writable } from '../table/seat.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { offerRescue } from './demand.js';
import { needsRescue } from './legality.js';
import { endRound } from './marks.js';

const { beforeDying, death, dies, dying } = WINDOWS;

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

/** What follows a death is the game's doing, not that of the card that killed. */
function* settleDeath(state: State, victim: Seat, killer: Seat | undefined): Flow {
  const { cause, mode, host } = state;
  state.cause = undefined;
  if (killer?.alive) yield* mode.reward?.(host, victim, killer) ?? FINISHED;
  yield* mode.afterDeath?.(host, victim) ?? FINISHED;
  state.cause = cause;
}

/** What follows when damage from `source`, or a loss of HP, has left a seat at 0 HP or less. */
export function fall(state: State, victim: Seat, amount: number, source: Seat | undefined): Flow {
  const plain = !state.hears(beforeDying, victim) && !victim.modifies(QUERIES.survives);
  return plain ? resolveDying(state, victim, source) : standOrFall(state, victim, amount, source);
}

function* standOrFall(state: State, victim: Seat, amount: number, source: Seat | undefined): Flow {
  yield* openWindow(state, beforeDying, { table: state.table, owner: victim, amount });
  if (needsRescue(state, victim)) yield* resolveDying(state, victim, source);
  else state.survived ||= victim.hp <= 0;
}

/** Begins the dying of each seat that has lost whatever kept it alive at 0 HP or less. */
export function* resumeDying(state: State): Flow {
  for (const seat of state.actionOrder())
    if (!seat.dying && needsRescue(state, seat)) yield* resolveDying(state, seat, undefined);
}

/** One round of rescue, then death if that fails. */
function* resolveDying(state: State, victim: Seat, source: Seat | undefined): Flow {
  const { rescue = true } = state.mode;
  const already = victim.dying;
  writable(victim).dying = true;
  if (rescue) state.log?.tell({ type: 'dying', to: victim.index });
  if (state.hears(dying, victim)) yield* openWindow(state, dying, { table: state.table, owner: victim, victim });
  if (rescue && needsRescue(state, victim)) yield* offerRescue(state, victim);
  writable(victim).dying = already;
  if (needsRescue(state, victim)) yield* die(state, victim, source);
  else state.survived ||= victim.hp <= 0;
}

/** Leaves nothing at a dead seat for a general that comes after it. */
function clearSeat(state: State, victim: Seat): void {
  const belongings: Handle[] = [];
  for (const { cards } of victim.zones) for (const card of cards) belongings.push(card);
  const others = (seat: number): boolean => seat !== victim.index;
  victim.marks = victim.kept = NONE;
  writable(victim).form = undefined;
  if (state.extraTurns.length) state.extraTurns = state.extraTurns.filter(others);
  if (state.grantedTurns.length) state.grantedTurns = state.grantedTurns.filter(others);
  if (state.rounds) endRound(state, victim);
  state.log?.move(belongings, state.cards.discards, undefined, 0);
  moveCards(state, belongings, state.cards.discards, 0);
}

/** A seat dies. `source` is its killer, if that seat is alive. */
export function* die(state: State, victim: Seat, source: Seat | undefined): Flow {
  if (!victim.alive) return;
  const { table, mode } = state;
  const { index, role, abilities } = victim;
  const heard = state.hears(dies, victim);
  writable(victim).roleShown = true;
  writable(victim).hp = Math.min(0, victim.hp);
  state.setAlive(victim, false);
  state.changes++;
  const killer = source?.alive ? source : undefined;
  state.log?.tell({ type: 'dies', to: index, ...(killer && { from: killer.index }), ...(role && { role }) });
  const winners = mode.winners ? mode.winners(state.host) : lastSide(state);
  if (winners) {
    victim.marks = NONE;
    yield* state.finish(winners);
  }

  if (heard) yield* openLastWindow(state, dies, { table, owner: victim, victim, killer }, abilities);
  clearSeat(state, victim);
  yield* settleDeath(state, victim, killer);
  if (state.hears(death, victim)) yield* openWindow(state, death, { table, owner: victim, victim, killer });
}
