import { HUMAN, InputError, Series, parseCardName, parseSeed, spellOut } from '@peachgarden/engine';
import type { DeckCard, Registry, Starter } from '@peachgarden/engine';
import { rivalOf } from '@peachgarden/live';
import type { TableConfig } from '@peachgarden/live';
import type { Setup } from '../protocol.js';

const MAX_DECK = 10_000;

type Settled = Setup & { readonly opponents: readonly string[] };

function unpackDeck(entries: readonly string[]): DeckCard[] {
  const deck: DeckCard[] = [];
  for (const entry of entries) {
    const [, name = '', count = '1'] = /^([^*]*)(?:\*(\d+))?$/.exec(entry) ?? [];
    const card = parseCardName(name);
    if (!card) throw new InputError('web.error.deck-card', { entry: entry.slice(0, 80) });
    if (deck.length + Number(count) > MAX_DECK) throw new InputError('web.error.deck-size', { limit: MAX_DECK });
    for (let copy = 0; copy < Number(count); copy++) deck.push(card);
  }
  return deck;
}

/** A set-up in a table's terms. It has no `readFile`, so an address cannot make an opponent read anything. */
export function configOf({ game, opponents, options, seed, starter, give, deck }: Setup): TableConfig {
  return {
    game,
    opponents,
    options,
    give,
    seed: seed === undefined ? undefined : parseSeed(seed),
    starter: starter as Starter | undefined,
    deck: deck && unpackDeck(deck),
  };
}

/**
 * Checks a set-up and fills in its seats. By default a person meets the game's rival; an open board that names none
 * starts with people on every side, who can still call on any opponent for a move.
 */
export function settle(registry: Registry, setup: Setup): Settled {
  const series = new Series(registry, configOf(setup));
  const { game } = series;
  const other = (): string =>
    game.rival || series.match(0, { record: false }).secrets ? rivalOf(registry, game) : HUMAN;
  const opponents = setup.opponents ? series.opponents : series.seats.map((_, seat) => (seat ? other() : HUMAN));
  const options = setup.options && { options: spellOut(game.options, setup.options) };
  return { ...setup, ...options, game: game.id, opponents };
}
