import { HUMAN, InputError, Series, cardName, parseCardName, parseSeed, spellOut } from '@peachgarden/engine';
import type { DeckCard, Registry, Starter } from '@peachgarden/engine';
import { rivalOf } from '@peachgarden/live';
import type { TableConfig } from '@peachgarden/live';
import type { Commands, Setup } from '../protocol.js';

const MAX_DECK = 10_000;

type Settled = Setup & { readonly opponents: readonly string[] };

/** A deck in the short form that an address holds. */
export function packDeck(deck: readonly DeckCard[]): string[] {
  const counts = new Map<string, number>();
  for (const name of deck.map(cardName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name}*${count}` : name));
}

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

/** The seats of a set-up that is still being edited, with its opponents cut or filled out to their number. */
export function preview(registry: Registry, setup: Setup): ReturnType<Commands['preview']> {
  let settled: Settled;
  try {
    settled = settle(registry, setup);
  } catch (error) {
    if (!setup.opponents) throw error;
    const { opponents } = settle(registry, { ...setup, opponents: undefined });
    settled = settle(registry, {
      ...setup,
      opponents: opponents.map((usual, seat) => setup.opponents?.[seat] ?? usual),
    });
  }
  return { opponents: settled.opponents, seats: new Series(registry, configOf(settled)).seats };
}
