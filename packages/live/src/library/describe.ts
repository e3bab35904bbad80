import { LEVELS } from '@peachgarden/ai';
import { Random, createMatch, parseOptions } from '@peachgarden/engine';
import type { CardFace, Game, Registry } from '@peachgarden/engine';
import { rivalOf } from '../table/round.js';
import { contentOf } from './content.js';
import type { GameInfo, Library } from './library.js';

/** Up to five cards of a deck: as many kinds as it has, and the commonest of each first. */
function showpieces(registry: Registry, deck: readonly CardFace[]): CardFace[] {
  const counts = new Map<string, number>();
  for (const { id } of deck) counts.set(id, (counts.get(id) ?? 0) + 1);
  const seen = new Map<string, number>();
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([id]) => {
      const { kind } = registry.card(id);
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      return { place: seen.get(kind) ?? 0, card: deck.find((card) => card.id === id) as CardFace };
    })
    .sort((a, b) => a.place - b.place)
    .slice(0, 5)
    .map(({ card }) => card);
}

function describeGame(registry: Registry, game: Game): GameInfo {
  const { id, options, picksStarter } = game;
  const info = { id, options, picksStarter, rival: rivalOf(registry, game) };
  try {
    const match = createMatch(registry, { game: id, seed: 1 });
    let view = match.view('public');
    if (view.shape === 'table') {
      const deck = game.prepare({ options: parseOptions(options) }).deck ?? [];
      return { ...info, cards: showpieces(registry, deck) };
    }
    const random = new Random(7);
    for (let moves = view.shape === 'grid' ? view.cells.length * 0.45 : 0; moves > 0; moves--) {
      match.apply(random.pick(match.actions()));
      if (match.outcome) break;
      view = match.view('public');
    }
    return view.shape === 'grid' ? { ...info, board: view } : info;
  } catch {
    // A faulty game still gets its tile, and says what is wrong when it is opened.
    return info;
  }
}

/** Every game and opponent of a registry. */
export function describe(registry: Registry): Library {
  const levels: readonly string[] = LEVELS;
  const ids = registry.opponents.map(({ id }) => id);
  return {
    games: registry.games.map((game) => describeGame(registry, game)),
    opponents: [...levels.filter((id) => ids.includes(id)), ...ids.filter((id) => !levels.includes(id))],
    content: contentOf(registry),
  };
}
