import { InputError } from '@peachgarden/engine';
import type { Card, Deal, DeckCard, Gift, Param, PreparedGame } from '@peachgarden/engine';
import { OCCASION_TRAITS, Rulebook } from '../abilities/rulebook.js';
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
  /** Overrides the limits that cards name, by their ids. */
  readonly limits?: Readonly<Record<string, number>>;
  readonly mode: Mode;
  /** A name for each seat; from 2 to 30. */
  readonly names: readonly Param[];
  readonly deck: readonly DeckCard[];
  readonly give?: readonly Gift[] | undefined;
  /** @internal The smallest deck that will do; by default, enough to deal. */
  readonly leastCards?: number;
}

/** What every table of one prepared game shares. */
export interface Layout extends Pick<TablePlan, 'mode' | 'names'> {
  readonly book: Rulebook;
  readonly deck: Deck;
  readonly gifts: readonly Gift[];
  /** Whether any card in the game answers a trick. The deck list is public, so skipping the window tells nothing. */
  readonly nullifies: boolean;
  readonly zeros: readonly number[];
}

/** Checks a plan, and does once what need not be done for each match. */
function layOut(plan: TablePlan): Layout {
  const { mode, names, give: gifts = [] } = plan;
  if (names.length < 2 || names.length > MAX_SEATS) throw new RangeError(`A table has from 2 to ${MAX_SEATS} seats.`);
  const book = new Rulebook(plan.cards, plan.limits);
  // A skill that names a missing card is bad input, and should be refused before any match starts.
  for (const general of plan.generals) book.skills(general, false);
  const size = plan.deck.length;
  const least = plan.leastCards ?? names.length * HAND_SIZE;
  if (size < least || size > MAX_DECK)
    throw new InputError('error.deck-size', { size, least, most: MAX_DECK }, rulesMessages);
  const stray = gifts.find(({ seat }) => !Number.isInteger(seat) || names[seat] === undefined);
  if (stray) throw new InputError('error.gift-seat', { card: stray.card, seat: stray.seat }, rulesMessages);
  const deck = printDeck(book, sortDeck(plan.deck), gifts);
  const nullifies = deck.distinct.some((face) => face.is(OCCASION_TRAITS.trick));
  return { book, mode, names, gifts, deck, nullifies, zeros: book.counters.map(() => 0) };
}

/** Makes the table again for a fork that has no checkpoint yet. */
class Redealer {
  constructor(
    private readonly layout: Layout,
    private readonly deal: Deal,
  ) {}

  clone(): State {
    return new State(this.layout, { ...this.deal, listener: undefined });
  }
}

/** Makes a game on the Three Kingdoms rules, for `Game.prepare` to return. Throws `InputError` for a deck that will not do. */
export function prepareTable(plan: TablePlan): PreparedGame {
  const layout = layOut(plan);
  return {
    seats: plan.names,
    deck: sortDeck(plan.deck),
    start: (deal) => new TablePosition(new State(layout, deal), new Redealer(layout, deal)),
  };
}
