import type { Held } from '../abilities/ability.js';
import type { Flow } from '../abilities/step.js';
import { runParting } from '../abilities/triggers.js';
import { openWindow } from '../abilities/windows.js';
import { WINDOWS } from '../define/windows.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import { clear } from '../table/moves.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

const { cardsGained, cardsLost, unequipped } = WINDOWS;

/** What is leaving one seat, noted before the move. */
interface Leaving {
  readonly seat: Seat;
  hand: number;
  equipment: number;
  readonly held: number;
  parting: readonly Held[];
}

export function leavings(state: State, cards: readonly Handle[]): Leaving[] {
  const left: Leaving[] = [];
  for (const seat of state.actionOrder()) {
    let leaving: Leaving | undefined;
    for (const card of cards) {
      const zone = state.cards.zone(card);
      if (zone !== seat.handZone && zone !== seat.equipmentZone) continue;
      if (!leaving)
        left.push((leaving = { seat, hand: 0, equipment: 0, held: seat.handZone.cards.length, parting: NONE }));
      if (zone === seat.handZone) leaving.hand++;
      else leaving.equipment++;
      for (const held of seat.abilities) {
        if (held.card === card && held.ability.windows & unequipped.bit) leaving.parting = [...leaving.parting, held];
      }
    }
  }
  return left;
}

/** The triggers of a move: skills first, then the equipment that left. `waiting` reaches the discard pile after them. */
export function* afterMove(
  state: State,
  left: readonly Leaving[],
  gainer: Seat | undefined,
  count: number,
  waiting: readonly Handle[],
): Flow {
  const { table } = state;
  for (const { seat: owner, hand, equipment, held, parting } of left) {
    const emptied = hand > 0 && hand === held;
    yield* openWindow(state, cardsLost, { table, owner, loss: { seat: owner, hand, equipment, emptied } });
    for (const worn of parting) yield* runParting(state, unequipped, worn, owner);
  }
  if (gainer) yield* openWindow(state, cardsGained, { table, owner: gainer, gainer, count });
  clear(state, waiting);
}
