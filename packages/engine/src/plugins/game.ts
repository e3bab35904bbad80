import type { Listener } from '../position/events.js';
import type { Weights } from '../position/features.js';
import type { Position } from '../position/position.js';
import type { Seed } from '../random/random.js';
import type { Catalog, Localized, Param } from '../text/message.js';
import type { DeckCard } from './card.js';
import type { OptionSpecs, OptionValues } from './options.js';
import { declare } from './plugin.js';
import type { Plugin, PluginText } from './plugin.js';

/** What stays the same for every match of a series. */
export interface GameSetup<Options = OptionValues> {
  /** Checked, with defaults filled in. */
  readonly options: Options;
  /** How many opponents were named, if more than one. A game of varying size may take its size from this. */
  readonly seats?: number;
  /** Replaces the game's own deck. */
  readonly deck?: readonly DeckCard[];
  /** Extra cards that start in a hand, by id. They change nothing else about the deal. */
  readonly give?: readonly Gift[];
  /** The ids of the only players that may be dealt, so that a record replays after more are loaded. */
  readonly pool?: readonly string[];
}

/** A card that starts in a seat's hand. */
export interface Gift {
  readonly card: string;
  readonly seat: number;
}

/** What differs from match to match. */
export interface Deal {
  /** The source of all chance in the game: `new Random(seed)`. */
  readonly seed: Seed;
  /** The seat that starts. */
  readonly first: number;
  /** Where a position that has `listen` sends its events, those of the set-up included. */
  readonly listener?: Listener;
  /** Stop at every prompt that public facts allow, even when the seat can only pass. Otherwise a game may skip those. */
  readonly live?: boolean;
  /** Nobody records or watches the match, so the game need not stop even at a quiet prompt that can only be passed. */
  readonly unwatched?: boolean;
}

/** A game with its options settled and all that can be worked out in advance done. */
export interface PreparedGame {
  /** A name for each seat, as a scoreboard shows it. Its length is the number of seats. */
  readonly seats: readonly Param[];
  /** The cards in play, if it has any. */
  readonly deck?: readonly DeckCard[];
  /** The ids of the players that may be dealt, if it deals any. */
  readonly pool?: readonly string[];
  start(deal: Deal): Position;
}

/** A game's text: `rule` is a one-line summary, and `howTo` teaches it, with a blank line between paragraphs. */
export type GameText = PluginText & { readonly howTo?: string };

/** Seats, options, set-up, turn order and the end. */
export interface Game<Specs extends OptionSpecs = OptionSpecs> extends Plugin {
  readonly text: Localized<GameText>;
  readonly options?: Specs;
  /** Text for the keys in its events, prompts and views. */
  readonly messages?: Catalog;
  /** Its own rules say who starts, so `Deal.first` has no effect. */
  readonly picksStarter?: boolean;
  /** The opponent that a person meets by default, if that one is registered. */
  readonly rival?: string;
  /** What its features are worth, as `peachgarden train` learned it. */
  readonly weights?: Weights;
  /** How many games a training plays, the options that those games take in turn, and the size of any network. */
  readonly training?: {
    readonly games: number;
    readonly options?: readonly Readonly<Record<string, unknown>>[];
    readonly units?: number;
  };
  /** Throws `InputError` for a set-up that cannot be played. */
  prepare(setup: GameSetup<OptionValues<Specs>>): PreparedGame;
}

/** Defines a game, with its options typed from their specifications. */
export function defineGame<const Specs extends OptionSpecs>(game: Game<Specs>): Game<Specs> {
  return declare('game', game);
}
