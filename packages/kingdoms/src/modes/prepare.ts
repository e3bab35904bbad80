import { InputError } from '@peachgarden/engine';
import type { Card, DeckCard, Gift, Param, Plugin, PreparedGame } from '@peachgarden/engine';
import { OCCASION_TRAITS } from '../abilities/card-type.js';
import { Rulebook } from '../abilities/rulebook.js';
import type { General } from '../define/general.js';
import { rulesMessages } from '../log/messages.js';
import { TablePosition } from '../position/table-position.js';
import { MAX_SEATS } from '../prompts/picks.js';
import { HAND_SIZE } from '../rules/opening.js';
import type { Deck } from '../table/cards.js';
import { State } from '../table/state.js';
import { MAX_DECK, printDeck, sortDeck } from './deck.js';
import type { Mode } from './mode.js';

/** A game on these rules, with its options settled. */
export interface TablePlan {
  /** Every registered card, in play or not. */
  readonly cards: readonly Card[];
  /** Every general that could be seated. */
  readonly generals: readonly General[];
  /** Every registered general, so that any skill can be given by its id. */
  readonly players?: readonly General[];
  /** Overrides the limits that cards name, by their ids. */
  readonly limits?: Readonly<Record<string, number>>;
  readonly mode: Mode;
  /** A name for each seat; from 2 to 30. */
  readonly names: readonly Param[];
  readonly deck: readonly DeckCard[];
  readonly give?: readonly Gift[] | undefined;
  /** @internal From `defineMode`: the game, and by seat any general that an option has settled. */
  readonly game?: Plugin;
  /** @internal */
  readonly fixed?: readonly (General | undefined)[];
  /** @internal The smallest deck that will do; by default, enough to deal. */
  readonly leastCards?: number;
}

/** What every table of one prepared game shares. */
export interface Layout extends Pick<TablePlan, 'mode' | 'names'> {
  /** What the keys of the mode's text start with. */
  readonly id: string;
  /** The generals that may be offered, and by seat those that are settled. */
  readonly pool: readonly General[];
  readonly fixed: readonly (General | undefined)[];
  readonly book: Rulebook;
  readonly deck: Deck;
  readonly gifts: readonly Gift[];
  /** Whether any card in the game answers a trick. The deck list is public, so skipping the window tells nothing. */
  readonly nullifies: boolean;
  readonly zeros: readonly number[];
}

/** Checks a plan, and does once what need not be done for each match. */
function layOut(plan: TablePlan): Layout {
  const { mode, names, generals, game, fixed = [], give: gifts = [] } = plan;
  if (names.length < 2 || names.length > MAX_SEATS) throw new RangeError(`A table has from 2 to ${MAX_SEATS} seats.`);
  const book = new Rulebook(plan.cards, plan.limits, plan.players ?? generals);
  const size = plan.deck.length;
  const least = plan.leastCards ?? names.length * HAND_SIZE;
  if (size < least || size > MAX_DECK)
    throw new InputError('error.deck-size', { size, least, most: MAX_DECK }, rulesMessages);
  const stray = gifts.find(({ seat }) => !Number.isInteger(seat) || names[seat] === undefined);
  if (stray) throw new InputError('error.gift-seat', { card: stray.card, seat: stray.seat }, rulesMessages);
  const deck = printDeck(book, sortDeck(plan.deck), gifts);
  // A clash of ids, or a skill that names a missing card, is bad input, and is refused before any match starts.
  const inPlay = [...deck.distinct.map((face) => face.type.card), ...generals, ...(game ? [game] : [])];
  for (const plugin of new Set(inPlay)) book.index(plugin);
  const nullifies = deck.distinct.some((face) => face.is(OCCASION_TRAITS.trick));
  const pool = generals.filter((general) => !fixed.includes(general));
  return {
    id: game?.id ?? 'mode',
    book,
    mode,
    names,
    pool,
    fixed,
    gifts,
    deck,
    nullifies,
    zeros: book.counters.map(() => 0),
  };
}

/** Makes a game on the Three Kingdoms rules, for `Game.prepare` to return. Throws `InputError` for a deck that will not do. */
export function prepareTable(plan: TablePlan): PreparedGame {
  const layout = layOut(plan);
  return {
    seats: plan.names,
    deck: sortDeck(plan.deck),
    // A fork that has no checkpoint yet starts from the deal.
    start: (deal) =>
      new TablePosition(new State(layout, deal), { clone: () => new State(layout, { ...deal, listener: undefined }) }),
  };
}
