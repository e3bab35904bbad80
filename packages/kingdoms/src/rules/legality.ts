import { query } from '../abilities/queries.js';
import { QUERIES } from '../define/queries.js';
import { NONE, among } from '../table/face.js';
import type { Face } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { distance, range } from './distance.js';

/** Why a card cannot be picked. Each has text under `unusable.REASON`. */
export type Refusal = 'passive' | 'limit' | 'condition' | 'no-target' | 'unwanted' | 'forbidden';

/** Whether a seat's judgement zone holds a card that counts as this one. */
export function awaits(state: State, seat: Seat, id: string): boolean {
  for (const card of seat.judgementZone.cards) if (state.cards.countsAs(card).id === id) return true;
  return false;
}

function reaches(state: State, user: Seat, card: Face, target: Seat, within: 'range' | number): boolean {
  const { ignoresDistance, reach } = QUERIES;
  if (within === 'range') within = range(state, user);
  else if (user.modifies(reach)) within = query(reach, within, { table: state.table, owner: user, card });
  if (distance(state, user, target) <= within) return true;
  return user.modifies(ignoresDistance) && query(ignoresDistance, false, { table: state.table, owner: user, card });
}

/** Whether a seat may follow `chosen` as a target of a card. */
export function canTarget(
  state: State,
  user: Seat,
  card: Face,
  target: Seat,
  chosen: readonly Seat[],
  anyDistance: boolean,
): boolean {
  const rules = card.type;
  const { table } = state;
  if (target.alive === false || (target === user ? rules.orSelf === false : rules.everyTarget === 'self')) return false;
  if (rules.within !== undefined && !anyDistance && reaches(state, user, card, target, rules.within) === false)
    return false;
  if (rules.delayed !== undefined && awaits(state, target, card.id)) return false;
  if (rules.filter !== undefined && !rules.filter(target, { table, user, card }, chosen)) return false;
  return targetable(state, user, card, target);
}

function targetable({ table }: State, user: Seat, card: Face, owner: Seat): boolean {
  return !owner.modifies(QUERIES.targetable) || query(QUERIES.targetable, true, { table, owner, card, user });
}

/** Whether equipment or a delayed trick could be put in front of a seat, with nothing making way for it. */
export function canPlace(state: State, card: Face, seat: Seat): boolean {
  const { slot, delayed } = card.type;
  if (!seat.alive) return false;
  if (slot) return seat.equipmentZone.cards.every((worn) => state.cards.countsAs(worn).type.slot !== slot);
  return delayed !== undefined && !awaits(state, seat, card.id) && targetable(state, seat, card, seat);
}

/** Whether any seat's ability keeps a seat from using a card. */
export function forbidden(state: State, user: Seat, card: Face, target: Seat | undefined): boolean {
  const { usable } = QUERIES;
  if (!(state.queries & usable.bit)) return false;
  for (const owner of state.seats)
    if (owner.modifies(usable) && !query(usable, true, { table: state.table, owner, card, user, target })) return true;
  return false;
}

/** Whether a seat will die unless it is rescued. */
export function needsRescue({ table }: State, owner: Seat): boolean {
  if (!owner.alive || owner.hp > 0) return false;
  return !owner.modifies(QUERIES.survives) || !query(QUERIES.survives, false, { table, owner });
}

/** Whether a seat may be named beside a card's target. */
export function canName(state: State, user: Seat, card: Face, target: Seat, named: Seat): boolean {
  return (
    named.alive && named !== target && (card.type.names?.(named, { table: state.table, user, card }, target) ?? false)
  );
}

/** The targets of a card that does not let its user choose. */
export function everyTarget(state: State, user: Seat, card: Face): readonly Seat[] {
  if (card.type.everyTarget === 'self') return user.alone;
  const targets: Seat[] = [];
  for (const seat of state.actionOrder()) if (canTarget(state, user, card, seat, NONE, false)) targets.push(seat);
  return targets;
}

/** How many targets a seat may choose for a card. */
export function maxTargets(state: State, user: Seat, card: Face): number {
  const most = card.type.maxTargets;
  const asked = most > 0 && user.modifies(QUERIES.maxTargets);
  return asked ? query(QUERIES.maxTargets, most, { table: state.table, owner: user, card }) : most;
}

function hasTargets(state: State, user: Seat, card: Face, chosen: readonly Seat[]): boolean {
  const { minTargets, names } = card.type;
  const { seats } = state;
  // The next seat is the likeliest to be within reach.
  for (let left = seats.length, at = user.index; left > 0; left--) {
    const seat = seats[++at < seats.length ? at : (at = 0)] as Seat;
    if (among(chosen, seat) || canTarget(state, user, card, seat, chosen, false) === false) continue;
    if (names !== undefined) {
      for (const named of seats) if (canName(state, user, card, seat, named)) return true;
    } else if (chosen.length + 1 >= minTargets || hasTargets(state, user, card, [...chosen, seat])) {
      return true;
    }
  }
  return false;
}

/** Why a seat cannot use a card freely in its play phase; undefined if it can. */
export function refusal(state: State, user: Seat, card: Face): Refusal | undefined {
  const rules = card.type;
  if (rules.active === false) return 'passive';
  if (forbidden(state, user, card, undefined)) return 'forbidden';
  if (rules.limitId !== undefined) {
    const modified = user.modifies(QUERIES.limit);
    const limit = modified ? query(QUERIES.limit, rules.limit, { table: state.table, owner: user, card }) : rules.limit;
    if (timesDone(state.done, rules.limitId) >= limit) return 'limit';
  }
  if (rules.usable !== undefined && !rules.usable({ table: state.table, user, card })) return 'condition';
  const found =
    rules.everyTarget === 'self'
      ? canTarget(state, user, card, user, NONE, false)
      : hasTargets(state, user, card, NONE);
  return found === true ? undefined : 'no-target';
}

/** Things done in this play phase, newest first. Never changed, so that a checkpoint can share it. */
export interface Done {
  readonly what: unknown;
  readonly earlier: Done | undefined;
}

/** How often something stands in a list of things done. */
export function timesDone(list: Done | undefined, what: unknown): number {
  let times = 0;
  for (let done = list; done !== undefined; done = done.earlier) if (done.what === what) times++;
  return times;
}
