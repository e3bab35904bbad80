/** How often something was dealt, and how often it was on the winning side. */
export interface WinCount {
  games: number;
  wins: number;
}

/** Running counts over many games, each by id. Games with no cards leave them empty. */
export interface Tally {
  /** Times used, played or recast. */
  readonly cardsUsed: Record<string, number>;
  /** Times that a skill, or an equipped card's ability, took effect. */
  readonly skillsUsed: Record<string, number>;
  readonly roles: Record<string, WinCount>;
  readonly generals: Record<string, WinCount>;
}

/** Counts with nothing in them. */
export function emptyTally(): Tally {
  return { cardsUsed: {}, skillsUsed: {}, roles: {}, generals: {} };
}
