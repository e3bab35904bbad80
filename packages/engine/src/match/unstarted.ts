import { illegalAction } from '../errors.js';
import { NOBODY } from '../position/position.js';
import type { Position } from '../position/position.js';
import type { Param } from '../text/message.js';

/** Stands in for a game whose set-up threw, so that the aborted match can still be shown and recorded. */
export function unstarted(names: readonly Param[]): Position {
  return {
    toMove: NOBODY,
    turns: 0,
    quiet: true,
    result: undefined,
    actions: () => [],
    apply(action) {
      throw illegalAction(action, []);
    },
    fork: () => unstarted(names),
    view: () => ({ shape: 'text', seats: names.map((name) => ({ name })), lines: [] }),
  };
}
