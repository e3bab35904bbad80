import type { Ability } from '../abilities/ability.js';
import { seatParam } from '../log/events.js';
import type { CardTable } from './card-table.js';
import { NONE } from './face.js';
import type { Lifetime, Mark } from './mark.js';
import type { Marked, Seat } from './seat.js';

function replace(table: CardTable, seat: Seat, marks: readonly Marked[]): void {
  seat.marks = marks.length ? marks : NONE;
  table.refresh(seat);
}

/** Sets a mark on a seat. A value of 0 removes it, unless it is secret. `depth` is how many uses are resolving. */
export function setMark(
  table: CardTable,
  seat: Seat,
  mark: Mark,
  ability: Ability,
  value: number | undefined,
  depth: number,
): void {
  if (value !== undefined && !Number.isFinite(value)) throw new Error(`The mark "${mark.id}" must be a finite number.`);
  const removing = value === undefined || (value === 0 && !mark.secret);
  const had = seat.has(mark);
  if (!seat.alive || (removing ? !had : had && !mark.secret && seat.count(mark) === value)) return;
  const others = seat.marks.filter((marked) => marked.mark !== mark);
  replace(table, seat, removing ? others : [...others, { mark, ability, value, depth }]);
  table.changes++;
  if (mark.lasts !== 'game') table.fleeting = true;
  if (!table.listener || !mark.text) return;
  const params = { to: seatParam(seat), mark: ability.name };
  const counted = { key: 'table.marks-count', params: { ...params, value: value ?? 0 } };
  if (removing) table.listener({ key: 'table.unmarks', params });
  else if (mark.secret) table.listener({ key: 'table.marks', params, secret: { ...counted, seats: [seat.index] } });
  else table.listener(value === 1 && !had ? { key: 'table.marks', params } : counted);
}

/** Removes the marks whose time is up. The end of a phase also ends its uses, and the end of a turn its phases. */
export function expireMarks(table: CardTable, ended: Exclude<Lifetime, 'game'>, depth: number): void {
  const stays = ({ mark: { lasts }, depth: setAt }: Marked): boolean =>
    lasts === 'game' || (ended === 'use' ? lasts !== 'use' || setAt < depth : ended === 'phase' && lasts === 'turn');
  for (const seat of table.seats) if (!seat.marks.every(stays)) replace(table, seat, seat.marks.filter(stays));
  if (ended === 'turn') table.fleeting = false;
}
