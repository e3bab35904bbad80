// What only the set-up screen asks for.
import { Series, cardName } from '@peachgarden/engine';
import type { DeckCard, Registry } from '@peachgarden/engine';
import type { Commands, Setup } from '../protocol.js';
import { configOf, settle } from './configure.js';

/** A deck in the short form that an address holds. */
export function packDeck(deck: readonly DeckCard[]): string[] {
  const counts = new Map<string, number>();
  for (const name of deck.map(cardName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name}*${count}` : name));
}

/** The seats of a set-up that is still being edited, with its opponents cut or filled out to their number. */
export function preview(registry: Registry, setup: Setup): ReturnType<Commands['preview']> {
  let settled: ReturnType<typeof settle>;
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
