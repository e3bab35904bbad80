import type { Localized, PluginText, Random } from '@peachgarden/engine';

/** How long a mark stays: until the end of the current use of a card, phase or turn, or until it is removed. */
export type Lifetime = 'use' | 'phase' | 'turn' | 'game';

/** A number that the table keeps for a seat. All lasting state lives in marks and piles, so that it forks and replays. */
export interface Mark {
  readonly id: string;
  readonly lasts: Lifetime;
  /** With text it is shown on the seat; without, it is only bookkeeping. */
  readonly text?: Localized<PluginText>;
  /** Makes its value known to its seat alone, and deals one afresh for a world that another seat imagines. */
  readonly secret?: (random: Random) => number;
}
