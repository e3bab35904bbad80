/** What an independent implementation of the duel gives when seat 0 always starts. */
export const DUEL_FIGURES = [
  { opponents: ['eager', 'eager'], firstWins: 54.7, turns: 30.3 },
  { opponents: ['random', 'random'], firstWins: 53.6, turns: 20.7 },
  { opponents: ['eager', 'random'], firstWins: 97.5, turns: 16.65 },
] as const;
