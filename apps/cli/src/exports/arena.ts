export {
  balance,
  balanceMatch,
  balanceReport,
  compare,
  playGames,
  tournament,
  tournamentMatch,
} from '@peachgarden/arena';
export { JobError, serveBatches } from '@peachgarden/arena';
export { Threads, programOpponent } from '@peachgarden/arena/node';
export type {
  ArenaConfig,
  BalanceConfig,
  BalanceResult,
  CardWorth,
  CheckpointStore,
  CompareConfig,
  CompareResult,
  Effect,
  Estimate,
  Fault,
  GamesConfig,
  GamesResult,
  Hypotheses,
  JobProgress,
  Meeting,
  Mishaps,
  Placing,
  Range,
  Results,
  RunOptions,
  Standing,
  TournamentConfig,
  TournamentResult,
  Workers,
  Worth,
} from '@peachgarden/arena';
export type { ProgramOptions, ThreadOptions } from '@peachgarden/arena/node';
