import { InputError } from '../errors.js';
import type { DeckCard } from '../plugins/card.js';
import type { Game, Gift, PreparedGame } from '../plugins/game.js';
import { parseOptions } from '../plugins/options.js';
import type { OptionValues, ReadFile } from '../plugins/options.js';
import type { Registry } from '../plugins/registry.js';
import { parseEntrant } from './entrant.js';
import type { Entrant } from './entrant.js';

/** What is played, and by whom. */
export interface MatchConfig {
  readonly game: string;
  /** One per seat, or one for every seat: an id with any settings, or `human`. By default every seat is `human`. */
  readonly opponents?: readonly string[];
  /** The game's options, typed or as text. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** A fresh one is picked if this is absent. */
  readonly seed?: number;
  /** Replaces a card game's deck. */
  readonly deck?: readonly DeckCard[];
  /** Extra cards that start in a hand. A bare id goes to the first seat. */
  readonly give?: readonly (string | Gift)[];
  /** The ids of the only players that may be dealt. */
  readonly pool?: readonly string[];
  /** Stop at every prompt that public facts allow, even one whose only pick is to pass, so that pauses tell nothing. */
  readonly live?: boolean;
  /** Milliseconds that an opponent should think at most. With it, a seed no longer fixes the opponents' picks. */
  readonly timeLimit?: number;
  /** Lets an opponent's settings name files. */
  readonly readFile?: ReadFile;
}

/** The fields of a match or a series. A game's option may share a name with one. */
const OWN_FIELDS = 'game opponents options seed deck give pool live timeLimit first starter progress'.split(' ');

/** A configuration checked and resolved once, for any number of matches. */
export class Fixture {
  readonly game: Game;
  readonly options: OptionValues;
  readonly give: readonly Gift[];
  readonly prepared: PreparedGame;
  readonly entrants: readonly Entrant[];
  readonly live: boolean;
  readonly timeLimit: number | undefined;
  /** Whether any seated opponent may read events. */
  readonly watched: boolean;

  constructor(
    readonly registry: Registry,
    readonly config: MatchConfig,
  ) {
    const { deck, pool, opponents } = config;
    this.game = registry.game(config.game);
    const stray = Object.keys(this.game.options ?? {}).find((name) => name in config && !OWN_FIELDS.includes(name));
    if (stray) throw new InputError('error.stray-option', { name: stray });
    this.options = parseOptions(this.game.options, config.options);
    this.give = (config.give ?? [])
      .map((gift) => (typeof gift === 'string' ? { card: gift, seat: 0 } : gift))
      .map(({ card, seat }) => ({ card: registry.card(card).id, seat }));
    const named = (opponents?.length ? opponents : ['human']).map((spec) =>
      parseEntrant(registry, spec, config.readFile),
    );
    for (const { opponent, settings } of named) opponent?.check?.({ game: this.game, settings });
    const seats = named.length > 1 ? named.length : undefined;
    this.prepared = this.game.prepare({ options: this.options, seats, deck, pool, give: this.give });
    const size = this.prepared.seats.length;
    if (seats && seats !== size) throw new InputError('error.seats', { game: this.game.id, seats: size, count: seats });
    if ((deck || this.give.length) && !this.prepared.deck)
      throw new InputError('error.no-deck', { game: this.game.id });
    this.entrants = this.prepared.seats.map((_, seat) => named[seats ? seat : 0] as Entrant);
    this.live = config.live ?? false;
    this.timeLimit = config.timeLimit;
    this.watched = named.some(({ opponent }) => opponent && !opponent.ignoresEvents);
  }
}
