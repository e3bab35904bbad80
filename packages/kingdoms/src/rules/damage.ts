import { FINISHED, waits } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import { isPrevented } from '../define/happenings.js';
import type { Damage, Nature, Recovery } from '../define/happenings.js';
import { chained } from '../define/mark.js';
import { WINDOWS } from '../define/windows.js';
import { NONE } from '../table/face.js';
import { writable } from '../table/seat.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { Aim } from '../table/use.js';
import { stopIgnoring } from './aiming.js';
import { distance } from './distance.js';
import { die, fall } from './dying.js';
import { setMark } from './marks.js';

const { afterDamage, afterDealing, dealingDamage, recovered, recovering, takingDamage } = WINDOWS;
const DAMAGE_WINDOWS = afterDamage.bit | afterDealing.bit | dealingDamage.bit | takingDamage.bit;

/** Amounts come from plugins, and HP must stay a whole number. */
export function wholeAmount(amount: number): number {
  if (!Number.isInteger(amount)) throw new Error(`An amount must be a whole number, not ${String(amount)}.`);
  return amount;
}

/** Changes a seat's HP by a positive amount, and tells of it. `from` is the seat responsible, if any. */
function changeHp(state: State, to: Seat, how: Nature | 'loses-hp' | 'recovers', amount: number, from?: Seat): void {
  writable(to).hp += how === 'recovers' ? amount : -amount;
  state.changes++;
  if (!state.log) return;
  const type = how === 'recovers' || how === 'loses-hp' ? { type: how } : { type: 'damage' as const, nature: how };
  state.log.tell({ ...type, ...(from && { from: from.index }), to: to.index, amount, hp: to.hp, max: to.maxHp });
}

/** Damage from the running effect. If that is a card's, the card is its cause, and its bonus applies to its target. */
export function dealDamage(state: State, dealer: Seat | undefined, to: Seat, base: number, nature: Nature): Flow {
  const aim = state.cause instanceof Aim ? state.cause : undefined;
  const source = aim !== undefined && aim.user === dealer ? (aim.use.source ?? dealer) : dealer;
  const from = source?.alive ? source : undefined;
  const amount = wholeAmount(base) + (aim?.target === to ? aim.use.bonus : 0);
  if (!to.alive || amount <= 0) return FINISHED;
  const heard = (to.windows | (from?.windows ?? 0) | state.anyone) & DAMAGE_WINDOWS;
  if (!heard && nature === 'normal' && to.hp > amount) {
    changeHp(state, to, nature, amount, from);
    return FINISHED;
  }
  const direct = aim !== undefined && aim.user === source && aim.target === to;
  const cards = aim?.use.cards ?? NONE;
  return resolveDamage(state, {
    from,
    to,
    amount,
    nature,
    card: aim?.card,
    cards,
    direct,
    chain: false,
    transferred: false,
    distance: 0,
    prevented: false,
    aim,
    passedOn: false,
  });
}

function damageWindow(state: State, window: typeof afterDamage, owner: Seat, damage: Damage): Flow {
  return state.hears(window, owner) ? openWindow(state, window, { table: state.table, owner, damage }) : FINISHED;
}

function* resolveDamage(state: State, damage: Damage): Flow {
  const { from, to, aim } = damage;
  const passed = damage.chain || damage.transferred;
  const dealing = from && !passed ? damageWindow(state, dealingDamage, from, damage) : FINISHED;
  if (waits(dealing)) yield* dealing;
  // Damage that was passed on meets even the armour of a seat that the same card has yet to strike.
  const { ignored } = to;
  if (passed) to.ignored = NONE;
  const taking = isPrevented(damage) ? FINISHED : damageWindow(state, takingDamage, to, damage);
  if (waits(taking)) yield* taking;
  if (passed) to.ignored = ignored;
  if (aim?.target === to) stopIgnoring(aim);
  if (!to.alive || damage.passedOn) return;
  if (isPrevented(damage)) return state.log?.tell({ type: 'prevented', to: to.index });

  const amount = wholeAmount(damage.amount);
  const { nature } = damage;
  const conducts = nature !== 'normal' && to.has(chained);
  if (from && state.hears(afterDealing, from)) damage.distance = distance(state, from, to);
  changeHp(state, to, nature, amount, from);
  if (to.hp <= 0) yield* fall(state, to, amount, from);
  const dealt = from ? damageWindow(state, afterDealing, from, damage) : FINISHED;
  if (waits(dealt)) yield* dealt;
  const taken = to.alive ? damageWindow(state, afterDamage, to, damage) : FINISHED;
  if (waits(taken)) yield* taken;
  if (!conducts) return;

  setMark(state, to, chained, undefined);
  if (damage.chain) return;
  for (const next of state.actionOrder()) {
    if (next === to || !next.alive || !next.has(chained)) continue;
    yield* resolveDamage(state, { ...passOn(damage, next), amount, nature, chain: true, transferred: false });
  }
}

/** The same damage for another seat, which is not the target of its card. */
function passOn(damage: Damage, to: Seat): Damage {
  const from = damage.from?.alive ? damage.from : undefined;
  return { ...damage, from, to, direct: false, prevented: false, aim: undefined };
}

/** Has another seat take some damage, from `takingDamage` on. If that seat is dead, the damage stays where it was. */
export function transfer(state: State, damage: Damage, to: Seat): Flow {
  if (!to.alive || isPrevented(damage)) return FINISHED;
  const passed = { ...passOn(damage, to), transferred: true };
  damage.prevented = damage.passedOn = true;
  if (damage.aim?.target === damage.to) stopIgnoring(damage.aim);
  return resolveDamage(state, passed);
}

/** Not damage: it has no source and opens no window but dying. */
export function loseHp(state: State, seat: Seat, amount: number): Flow {
  if (!seat.alive || wholeAmount(amount) <= 0) return FINISHED;
  changeHp(state, seat, 'loses-hp', amount);
  return seat.hp <= 0 ? fall(state, seat, amount, undefined) : FINISHED;
}

function heal(state: State, { from, to, amount }: Recovery): void {
  const gain = Math.min(wholeAmount(amount), to.maxHp - to.hp);
  if (to.alive && gain > 0) changeHp(state, to, 'recovers', gain, from);
}

function* resolveRecovery(state: State, recovery: Recovery): Flow {
  yield* openWindow(state, recovering, { table: state.table, owner: recovery.to, recovery });
  const { hp } = recovery.to;
  heal(state, recovery);
  if (recovery.to.hp > hp) yield* openWindow(state, recovered, { table: state.table, owner: recovery.to, recovery });
}

export function recover(state: State, to: Seat, amount: number): Flow | void {
  if (!to.alive || !to.wounded) return;
  const { cause } = state;
  const recovery = { from: cause?.user, to, amount, card: cause instanceof Aim ? cause.card : undefined };
  return state.hears(recovering, to) || state.hears(recovered, to)
    ? resolveRecovery(state, recovery)
    : heal(state, recovery);
}

/** Changes a seat's maximum HP. HP above the new maximum is lost quietly, and at 0 the seat dies. */
export function changeMaxHp(state: State, seat: Seat, change: number): Flow | void {
  if (!seat.alive) return;
  writable(seat).maxHp = Math.max(0, seat.maxHp + wholeAmount(change));
  writable(seat).hp = Math.min(seat.hp, seat.maxHp);
  state.changes++;
  state.log?.tell({ type: 'max-hp', to: seat.index, hp: seat.hp, max: seat.maxHp });
  if (seat.maxHp === 0) return die(state, seat, undefined);
}
