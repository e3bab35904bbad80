import type { Lifetime, MarkDefinition } from '../define/mark.js';
import { NONE } from '../table/face.js';
import type { Marked, Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

function replace(state: State, seat: Seat, marks: readonly Marked[], inert = false): void {
  seat.marks = marks.length ? marks : NONE;
  if (!inert) state.refresh(seat);
}

/** Sets a mark on a seat. A value of 0 removes it, unless it is secret. */
export function setMark(state: State, seat: Seat, mark: MarkDefinition, value: number | undefined): void {
  const held = state.book.mark(mark, state.cause?.plugin);
  if (value !== undefined && !Number.isFinite(value)) throw new Error(`The mark "${mark.id}" must be a finite number.`);
  const removing = value === undefined || (value === 0 && !mark.secret);
  const had = seat.has(mark);
  if (!seat.alive || (removing ? !had : had && !mark.secret && mark.lasts !== 'round' && seat.count(mark) === value))
    return;
  const others = seat.marks.filter((marked) => marked.mark !== mark);
  const by = (state.cause?.user ?? state.turnSeat).index;
  replace(
    state,
    seat,
    removing ? others : [...others, { mark, held, value, depth: state.useDepth, by }],
    held.ability.inert,
  );
  state.changes++;
  if (mark.lasts === 'round') state.rounds = true;
  else if (mark.lasts !== 'game') state.fleeting = true;
  if (!state.log || !mark.text) return;
  const told = { to: seat.index, mark: { id: mark.id, name: held.ability.name } };
  if (removing) state.log.tell({ type: 'unmarks', ...told });
  else if (mark.secret) state.log.tell({ type: 'marks', ...told }, seat.bit, { value });
  else state.log.tell({ type: 'marks', ...told, ...((had || value !== 1) && { value }) });
}

/** Removes the marks whose time is up. The end of a phase also ends its uses, and the end of a turn its phases. */
export function expireMarks(state: State, ended: Exclude<Lifetime, 'round' | 'game'>, depth: number): void {
  const stays = ({ mark: { lasts }, depth: setAt }: Marked): boolean =>
    lasts === 'game' ||
    lasts === 'round' ||
    (ended === 'use' ? lasts !== 'use' || setAt < depth : ended === 'phase' && lasts === 'turn');
  for (const seat of state.seats)
    if (seat.marks !== NONE && !seat.marks.every(stays)) replace(state, seat, seat.marks.filter(stays));
  if (ended === 'turn') state.fleeting = false;
}

/** Removes the marks that a seat has set for a round. */
export function endRound(state: State, { index }: Seat): void {
  for (const seat of state.seats)
    for (const { mark, by } of seat.marks)
      if (mark.lasts === 'round' && by === index) setMark(state, seat, mark, undefined);
}
