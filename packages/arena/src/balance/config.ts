import type { Pack, Registry } from '@peachgarden/engine';
import type { ArenaConfig } from '../jobs/match-spec.js';

/** What to measure. */
export interface BalanceConfig extends ArenaConfig {
  /** One for every seat, or one per seat. By default the game's own rival, on a small budget. */
  readonly opponents?: readonly string[];
  /** The ids of the cards on trial, to rank among the others of the deck. */
  readonly cards?: readonly string[];
  /** The ids of the generals on trial, to rank among the others of the sets in play. */
  readonly generals?: readonly string[];
  /** How many games each of them is tried in. By default the job sizes itself. */
  readonly games?: number;
  /** Without `games`: plays until the intervals reach no further than this each way, as a fraction. */
  readonly margin?: number;
  /** What to play on the same deals too: the id of another card or general, or `earlier` with `earlierVersion`. */
  readonly against?: string;
  /** Another opponent that plays the trial too, to see whether the verdict changes. `eager` by default; null for none. */
  readonly secondOpinion?: string | null;
  /** Measures the built-in cards and generals again, even where their shipped figures hold. */
  readonly fresh?: boolean;
  /** Measures all cards and generals at once, in games where every seat has a drawn general and most have a card more. */
  readonly survey?: boolean;
}

/** The ids of the cards and generals that some packs brought to a registry. */
export function onTrial(registry: Registry, packs: readonly Pack[]): { cards: string[]; generals: string[] } {
  const ids = (plugins: Registry['cards' | 'players']): string[] =>
    plugins.flatMap((plugin) => (packs.includes(registry.packOf(plugin) as Pack) ? plugin.id : []));
  return { cards: ids(registry.cards), generals: ids(registry.players) };
}

/** The opponent that the game recommends. Many quick games tell more than a few careful ones, so it has few `worlds`. */
export function quickRival(registry: Registry, game: string, worlds: number): string {
  const { rival } = registry.game(game);
  const { id, settings } = registry.opponents.find((opponent) => opponent.id === rival) ?? registry.opponent('minimax');
  return settings?.worlds ? `${id}:worlds=${worlds}` : id;
}
