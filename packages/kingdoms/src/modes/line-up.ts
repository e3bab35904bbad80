import { byId } from '@peachgarden/engine';
import type { SeatView, Viewer } from '@peachgarden/engine';
import type { General } from '../define/general.js';
import { NONE } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

/** The generals of a seat that fields several, one after another. */
export interface LineUp {
  /** Those that will take the seat, next first. It is a secret which of the generals that it holds they are. */
  readonly waiting: readonly General[];
  /** It holds these, and everyone knows. */
  readonly faceUp: readonly General[];
  /** It holds these, and the others know only how many. */
  readonly faceDown: readonly General[];
  /** Those that have taken the seat, in order. It holds them no longer. */
  readonly entered: readonly General[];
}

const EMPTY: LineUp = { waiting: NONE, faceUp: NONE, faceDown: NONE, entered: NONE };

export function lineUpOf({ lineUps }: State, seat: Seat): LineUp {
  return lineUps === NONE ? EMPTY : (lineUps[seat.index] ?? EMPTY);
}

export function changeLineUp(state: State, seat: Seat, change: Partial<LineUp>): void {
  const changed = { ...lineUpOf(state, seat), ...change };
  state.lineUps = state.seats.map((other) => (other === seat ? changed : state.lineUps[other.index]));
}

/** The generals that a seat holds and that have not entered. */
export function heldBy(state: State, seat: Seat): General[] {
  const { faceUp, faceDown } = lineUpOf(state, seat);
  return [...faceUp, ...faceDown].sort(byId);
}

/** Every general that is laid out for a draft, is held by a seat, or has entered from a line-up. */
export function linedUp({ laidOut, lineUps }: State): General[] {
  if (lineUps === NONE) return laidOut.slice();
  return laidOut.concat(...lineUps.flatMap((its) => (its ? [its.faceUp, its.faceDown, its.entered] : [])));
}

/** Takes the first general off a seat's line-up. */
export function nextGeneral(state: State, seat: Seat): General {
  const { waiting, faceUp, faceDown, entered } = lineUpOf(state, seat);
  const next = waiting[0] as General;
  changeLineUp(state, seat, {
    waiting: waiting.slice(1),
    faceUp: faceUp.filter((general) => general !== next),
    faceDown: faceDown.filter((general) => general !== next),
    entered: [...entered, next],
  });
  return next;
}

/** What a viewer sees beside a seat: the generals that it has drafted, or once it plays those that wait and the fallen. */
export function lineUpPiles(state: State, viewer: Viewer, seat: Seat): SeatView['piles'] {
  const { waiting, faceUp, entered } = lineUpOf(state, seat);
  const open = typeof viewer === 'number' ? state.seats[viewer]?.seesHandOf(seat) : viewer === 'all';
  const pile = (id: string, all: readonly General[], known: readonly General[]) => {
    const players = (open ? all : known).map((general) => general.id);
    return all.length
      ? [{ id, name: { key: `${state.layout.id}.pile.${id}` }, size: all.length, cards: [], players }]
      : [];
  };
  if (!seat.player) return pile('drafted', heldBy(state, seat), faceUp.toSorted(byId));
  const fallen = seat.alive ? entered.slice(0, -1) : entered;
  return [...pile('line-up', waiting, NONE), ...pile('fallen', fallen, fallen)];
}
