import { seatParam } from '../log/events.js';
import type { CardTable } from './card-table.js';
import { writable } from './seat.js';
import type { Seat } from './seat.js';

/** Why HP changes. Each has an event of that name. */
export type HpChange = 'damage' | 'fire-damage' | 'thunder-damage' | 'loses-hp' | 'recovers';

/** Changes a seat's HP by a positive amount, and tells of it. `from` is the seat responsible, if any. */
export function changeHp(table: CardTable, to: Seat, change: HpChange, amount: number, from: Seat | undefined): void {
  writable(to).hp += change === 'recovers' ? amount : -amount;
  table.changes++;
  table.listener?.({
    key: `table.${change}`,
    params: { ...(from && { from: seatParam(from) }), to: seatParam(to), amount, hp: to.hp, max: to.maxHp },
  });
}
