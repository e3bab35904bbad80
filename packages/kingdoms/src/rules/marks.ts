import type { Lifetime, MarkDefinition } from '../define/mark.js';
import { NONE } from '../table/face.js';
import type { Marked, Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

function replace(state: State, seat: Seat, marks: readonly Marked[]): void {
  seat.marks = marks.length ? marks : NONE;
  state.refresh(seat);
}

/** Sets a mark on a seat. A value of 0 removes it, unless it is secret. */
export function setMark(state: State, seat: Seat, mark: MarkDefinition, value: number | undefined): void {
  const held = state.book.mark(mark, state.cause?.plugin);
  if (value !== undefined && !Number.isFinite(value)) throw new Error(`The mark "${mark.id}" must be a finite number.`);
  const removing = value === undefined || (value === 0 && !mark.secret);
  const had = seat.has(mark);
  if (!seat.alive || (removing ? !had : had && !mark.secret && seat.count(mark) === value)) return;
  const others = seat.marks.filter((marked) => marked.mark !== mark);
  replace(state, seat, removing ? others : [...others, { mark, held, value, depth: state.useDepth }]);
  state.changes++;
  if (mark.lasts !== 'game') state.fleeting = true;
  if (!state.log || !mark.text) return;
  const told = { to: seat.index, mark: { id: mark.id, name: held.ability.name } };
  if (removing) state.log.tell({ type: 'unmarks', ...told });
  else if (mark.secret) state.log.tell({ type: 'marks', ...told }, seat.bit, { value });
  else state.log.tell({ type: 'marks', ...told, ...((had || value !== 1) && { value }) });
}

/** Removes the marks whose time is up. The end of a phase also ends its uses, and the end of a turn its phases. */
export function expireMarks(state: State, ended: Exclude<Lifetime, 'game'>, depth: number): void {
  const stays = ({ mark: { lasts }, depth: setAt }: Marked): boolean =>
    lasts === 'game' || (ended === 'use' ? lasts !== 'use' || setAt < depth : ended === 'phase' && lasts === 'turn');
  for (const seat of state.seats) if (!seat.marks.every(stays)) replace(state, seat, seat.marks.filter(stays));
  if (ended === 'turn') state.fleeting = false;
}
