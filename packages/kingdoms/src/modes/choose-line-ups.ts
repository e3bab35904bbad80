import type { Action, AskWindow, PickView } from '@peachgarden/engine';
import type { Flow } from '../abilities/step.js';
import type { General } from '../define/general.js';
import { Prompt } from '../prompts/prompt.js';
import type { Question } from '../prompts/prompt.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { generalAction, generalPick, showGeneral, tellSecretly } from './generals.js';
import { changeLineUp, heldBy, nextGeneral } from './line-up.js';

/** Asks for some of the generals that a seat holds, in order. */
class LineUpPrompt extends Prompt {
  picked: General[] = [];

  constructor(
    private readonly state: State,
    seat: Seat,
    private readonly count: number,
  ) {
    super(seat);
  }

  get id(): string {
    return 'line-up';
  }

  open(): void {
    this.picked = [];
    this.listed = undefined;
  }

  take(action: Action): boolean {
    this.picked.push(this.generalFor(action));
    this.listed = this.actions.filter((other) => other !== action);
    return this.picked.length === this.count;
  }

  question(): Question {
    const { count, picked, state } = this;
    const key = `${state.layout.id}.line-up`;
    return {
      message: { key, params: { count } },
      step: { key: `${key}-next`, params: { place: picked.length + 1, count } },
    };
  }

  protected list(): readonly Action[] {
    return heldBy(this.state, this.seat).map(generalAction);
  }

  protected show(action: Action): PickView {
    return generalPick(this.state, this.generalFor(action), this.seat);
  }

  private generalFor(action: Action): General {
    return heldBy(this.state, this.seat).find((general) => generalAction(general) === action) as General;
  }
}

function* askLineUp(state: State, seat: Seat, count: number, window: AskWindow): Flow {
  if (heldBy(state, seat).length < count)
    throw new Error(`Seat ${seat.index} has drafted fewer than ${count} generals.`);
  const prompt = new LineUpPrompt(state, seat, count);
  prompt.window = window;
  prompt.open();
  yield prompt;
  changeLineUp(state, seat, { waiting: prompt.picked });
  tellSecretly(state, seat, 'lined-up', prompt.picked);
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
