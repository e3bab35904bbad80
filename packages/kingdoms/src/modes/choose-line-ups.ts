import type { Action, AskWindow } from '@peachgarden/engine';
import type { Flow } from '../abilities/step.js';
import type { General } from '../define/general.js';
import { OptionPrompt } from '../prompts/option-prompt.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { generalAction, generalPick, showGeneral, tellSecretly } from './generals.js';
import { changeLineUp, heldBy, nextGeneral } from './line-up.js';

/** Asks for some of the generals that a seat holds, in order. */
function* askLineUp(state: State, seat: Seat, count: number, window: AskWindow): Flow {
  if (heldBy(state, seat).length < count)
    throw new Error(`Seat ${seat.index} has drafted fewer than ${count} generals.`);
  const key = `${state.layout.id}.line-up`;
  const generalFor = (action: Action): General =>
    heldBy(state, seat).find((general) => generalAction(general) === action) as General;
  const prompt = new OptionPrompt(seat, {
    id: 'line-up',
    list: (draft) =>
      heldBy(state, seat)
        .map(generalAction)
        .filter((action) => !draft.includes(action)),
    complete: (draft) => draft.length === count,
    question: (draft) => ({
      message: { key, params: { count } },
      step: { key: `${key}-next`, params: { place: draft.length + 1, count } },
    }),
    show: (action) => generalPick(state, generalFor(action), seat),
  });
  prompt.window = window;
  prompt.open();
  yield prompt;
  const waiting = prompt.draft.map(generalFor);
  changeLineUp(state, seat, { waiting });
  tellSecretly(state, seat, 'lined-up', waiting);
}

/** Some seats each order `count` of their generals in secret, and show the first ones together. A settled one leads. */
export function* chooseLineUps(state: State, seats: readonly Seat[], count: number): Flow {
  const { fixed } = state.layout;
  const toPick = (seat: Seat): number => (fixed[seat.index] ? count - 1 : count);
  const choosing = seats.filter((seat) => toPick(seat) > 0);
  const window = { seats: choosing.map(({ index }) => index), response: false };
  for (const seat of choosing) yield* askLineUp(state, seat, toPick(seat), window);
  for (const seat of seats) {
    const settled = fixed[seat.index];
    if (settled) changeLineUp(state, seat, { entered: [settled] });
    showGeneral(state, seat, settled ?? nextGeneral(state, seat));
  }
}
