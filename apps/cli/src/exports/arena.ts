export { balance, compare, playGames, tournament } from '@peachgarden/arena';
export type { BalanceResult, CompareResult, Estimate, GamesResult, TournamentResult, Trial } from '@peachgarden/arena';
export { balanceMatch, balanceReport, earlierVersion, tournamentMatch } from '@peachgarden/arena';
export { JobError, serveBatches } from '@peachgarden/arena';
export { Threads, programOpponent } from '@peachgarden/arena/node';
