import type { Action } from '../position/actions.js';
import type { SeenEvent } from '../position/events.js';
import type { Guess, Position } from '../position/position.js';
import type { View } from '../position/view.js';
import type { Random } from '../random/random.js';
import type { Game } from './game.js';
import type { OptionSpecs, OptionValues } from './options.js';
import { declare } from './plugin.js';
import type { Plugin } from './plugin.js';

/** Stands in a list of opponents for a seat whose picks come from outside, through `Match.apply`. */
export const HUMAN = 'human';

/** All that a seat knows when it must pick. Nothing here leads to the true position. Valid until the pick is made. */
export interface Decision {
  readonly seat: number;
  /** The legal picks; at least two, unless a person asked this opponent for its advice. */
  readonly actions: readonly Action[];
  /** This seat's own seeded stream. Use no other source of chance, or the match will not repeat. */
  readonly random: Random;
  /** In live play, the milliseconds after which a search should settle for what it has. */
  readonly timeLimit: number | undefined;
  view(): View;
  /** The events that this seat has seen, skipping the first `from`. */
  events(from?: number): SeenEvent[];
  /** A playable world that fits what this seat knows. The same `random` state gives the same world. */
  imagine(random?: Random, guess?: Guess): Position;
}

/** One opponent in one seat of one match. It may keep memory between picks. */
export interface Strategy {
  /** Returns one of `decision.actions`. */
  choose(decision: Decision): Action | Promise<Action>;
  /** Called once when the match ends, however it ends. */
  close?(): void;
}

/** The match that a strategy is made for. */
export interface Seating<Settings = OptionValues> {
  readonly seat: number;
  readonly seats: number;
  readonly game: Game;
  /** The settings given after the opponent's id, with defaults filled in. Budgets count work, not time. */
  readonly settings: Settings;
}

/** A way to play any game from any position. It keeps no books for the game. */
export interface Opponent<Specs extends OptionSpecs = OptionSpecs> extends Plugin {
  /** What may follow its id, as in `mcts:iterations=5000`. */
  readonly settings?: Specs;
  /** Promises never to call `decision.events`, so that a match need not produce them. */
  readonly ignoresEvents?: boolean;
  /** Throws `InputError` for settings that do not suit the game. It is called once, before any match. */
  check?(seating: Pick<Seating<OptionValues<Specs>>, 'game' | 'settings'>): void;
  /** Makes a fresh strategy for one seat of one match. */
  create(seating: Seating<OptionValues<Specs>>): Strategy;
}

/** Defines an opponent, with its settings typed from their specifications. */
export function defineOpponent<const Specs extends OptionSpecs>(opponent: Opponent<Specs>): Opponent<Specs> {
  return declare('opponent', opponent);
}
