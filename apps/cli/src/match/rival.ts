import type { Game, Opponent, Registry } from '@peachgarden/engine';

/** The opponent that a game recommends, or `minimax` if it names none that is registered. */
export function usualRival(registry: Registry, game: Game): Opponent {
  return registry.opponents.find(({ id }) => id === game.rival) ?? registry.opponent('minimax');
}
