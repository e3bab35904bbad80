import type { MarkDefinition } from '../define/mark.js';
import { setMark } from '../table/marks.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

/** Sets a mark on a seat or, with no value, removes it. */
export function mark(state: State, seat: Seat, definition: MarkDefinition, value: number | undefined): undefined {
  setMark(state, seat, definition, state.book.mark(definition, state.cause?.plugin), value, state.useDepth);
}
