import { HUMAN, InputError, Series, cardName, newSeed, parseCardName, parseSeed, spellOut } from '@peachgarden/engine';
import type { DeckCard, Game, Registry, SeriesConfig, Starter } from '@peachgarden/engine';
import type { Commands, Frame, Setup } from '../protocol.js';
import type { Round } from './save.js';

const MAX_DECK = 10_000;
const USUAL_RIVAL = 'normal';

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

/** What a round that has begun was dealt from. */
export type Dealt = Pick<Round, 'deck' | 'pool'>;

/** A set-up in the engine's terms. It has no `readFile`, so an address cannot make an opponent read anything. */
export function configOf(
  { game, opponents, options, seed, starter, give, deck }: Setup,
  dealt: Dealt = {},
): SeriesConfig {
  const cards = dealt.deck ?? deck;
  return {
    game,
    opponents,
    options,
    give,
    seed: seed === undefined ? newSeed() : parseSeed(seed),
    starter: starter as Starter | undefined,
    deck: cards && unpackDeck(cards),
    pool: dealt.pool,
    live: true,
  };
}

/** The opponent that plays a game unless another is chosen. */
export function rivalOf({ opponents }: Registry, { rival }: Game): string {
  const ids = opponents.map(({ id }) => id);
  return [rival, USUAL_RIVAL, ids[0]].find((id) => id && ids.includes(id)) ?? HUMAN;
}

/** Whether a game hides anything. */
export function hasSecrets(series: Series): boolean {
  return series.match(0, { record: false }).fork().imagine !== undefined;
}

/**
 * Checks a set-up and fills in its seed and its seats. By default a person meets the game's rival; an open board that
 * names none starts with people on every side, who can still call on any opponent for a move.
 */
export function settle(registry: Registry, setup: Setup): Frame['setup'] {
  const series = new Series(registry, configOf(setup));
  const other = (): string => (series.game.rival || hasSecrets(series) ? rivalOf(registry, series.game) : HUMAN);
  const opponents = setup.opponents ? series.opponents : series.seats.map((_, seat) => (seat ? other() : HUMAN));
  const options = setup.options && { options: spellOut(series.game.options, setup.options) };
  return { ...setup, ...options, game: series.game.id, opponents, seed: String(series.seed) };
}

/** The seats of a set-up that is still being edited, with its opponents cut or filled out to their number. */
export function preview(registry: Registry, setup: Setup): ReturnType<Commands['preview']> {
  let settled: Frame['setup'];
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
