import { blame, illegalAction, noLegalPick } from '../errors.js';
import type { Action } from '../position/actions.js';
import { NOBODY } from '../position/position.js';
import type { Position, Result } from '../position/position.js';
import type { View } from '../position/view.js';
import { Random } from '../random/random.js';
import type { Param } from '../text/message.js';
import { defineGame } from './game.js';
import type { Game } from './game.js';
import type { OptionSpecs, OptionValues } from './options.js';
import { checkPlain } from './plain-data.js';

/** A game in which seats take one pick each in turn, nothing is hidden, and nothing is left to chance after the start. */
export interface SimpleGame<State, Specs extends OptionSpecs = OptionSpecs> extends Omit<Game<Specs>, 'prepare'> {
  /** A name for each seat. */
  readonly seats: readonly Param[];
  /** Makes the opening state, as plain data. */
  readonly start: (options: OptionValues<Specs>, random: Random) => State;
  /** The legal picks of the seat to move: at least one. */
  readonly actions: (state: State, seat: number) => readonly Action[];
  /** Makes a legal pick, by changing the state. */
  readonly apply: (state: State, action: Action, seat: number) => void;
  /** Asked after each pick, with the seat that made it: the winners, none for a draw, or nothing if play goes on. */
  readonly winners: (state: State, seat: number) => readonly number[] | undefined;
  /** What everyone sees: lines of text, or a whole view such as a grid. */
  readonly show: (state: State) => readonly Param[] | View;
}

type Rules<State> = Pick<SimpleGame<State>, 'id' | 'seats' | 'actions' | 'apply' | 'winners' | 'show'>;

function plain<State>(state: State): State {
  checkPlain(state);
  return state;
}

class SimplePosition<State> implements Position {
  readonly quiet = true;
  readonly #rules: Rules<State>;
  readonly #state: State;

  constructor(
    rules: Rules<State>,
    state: State,
    public toMove: number,
    public turns = 0,
    public result: Result | undefined = undefined,
  ) {
    this.#rules = rules;
    this.#state = state;
  }

  actions(): readonly Action[] {
    if (this.result) return [];
    return this.#run(() => {
      const actions = this.#rules.actions(this.#state, this.toMove);
      if (actions.length === 0) throw noLegalPick();
      return actions;
    });
  }

  apply(action: Action): void {
    const legal = this.actions();
    if (!legal.includes(action)) throw illegalAction(action, legal);
    const winners = this.#run(() => {
      this.#rules.apply(this.#state, action, this.toMove);
      return this.#rules.winners(this.#state, this.toMove);
    });
    this.turns++;
    this.result = winners && { winners };
    this.toMove = winners ? NOBODY : (this.toMove + 1) % this.#rules.seats.length;
  }

  fork(): Position {
    const state = this.#run(() => structuredClone(plain(this.#state)));
    return new SimplePosition(this.#rules, state, this.toMove, this.turns, this.result);
  }

  view(): View {
    const shown = this.#run(() => structuredClone(this.#rules.show(this.#state)));
    return 'shape' in shown
      ? shown
      : { shape: 'text', seats: this.#rules.seats.map((name) => ({ name })), lines: shown };
  }

  /** The rules also run inside an opponent's search, where a fault must still name the game. */
  #run<T>(rule: () => T): T {
    try {
      return rule();
    } catch (error) {
      throw blame(this.#rules.id, error);
    }
  }
}

/** Defines a small game from a few functions over plain data. For secrets, chance or other turn orders, use `defineGame`. */
export function defineSimpleGame<State, const Specs extends OptionSpecs>(game: SimpleGame<State, Specs>): Game<Specs> {
  const { seats, start, actions, apply, winners, show, ...rest } = game;
  const rules = { id: game.id, seats, actions, apply, winners, show };
  for (const [field, value] of Object.entries({ start, seats, actions, apply, winners, show })) {
    if (value === undefined) throw new Error(`The game "${game.id}" needs the field "${field}".`);
  }
  return defineGame({
    ...rest,
    prepare: ({ options }) => ({
      seats,
      start: ({ seed, first }) => new SimplePosition(rules, plain(start(options, new Random(seed))), first),
    }),
  });
}
