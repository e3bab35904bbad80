import { setMark } from '@peachgarden/engine/table';
import type { Seat } from '@peachgarden/engine/table';
import type { MarkDefinition } from '../define/mark.js';
import type { State } from '../state.js';

/** Sets a mark on a seat or, with no value, removes it. */
export function mark(state: State, seat: Seat, definition: MarkDefinition, value: number | undefined): undefined {
  setMark(state, seat, definition, state.book.mark(definition, state.cause?.plugin), value, state.useDepth);
}
