export { savedSeed } from './batches/checkpoint.js';
export type { CheckpointStore } from './batches/checkpoint.js';
export type { Batch, Job, Task, Workers } from './batches/job.js';
export { runJob } from './batches/run-job.js';
export type { JobProgress, RunOptions } from './batches/run-job.js';
export { serveBatches, serveTasks } from './batches/serve.js';
export { stepThrough } from './batches/play-out.js';
export { JobError } from './errors.js';
export { arenaMessages } from './messages.js';

export type { ArenaConfig } from './jobs/match-spec.js';
export type { Fault, Mishaps } from './jobs/mishaps.js';
export { playGames } from './jobs/series.js';
export type { GamesConfig, GamesResult } from './jobs/series.js';
export { compare } from './jobs/compare.js';
export type { CompareConfig, CompareResult } from './jobs/compare.js';
export type { Results } from './jobs/pairing.js';
export { tournament, tournamentMatch } from './jobs/tournament.js';
export type { Meeting, Standing, TournamentConfig, TournamentResult } from './jobs/tournament.js';
export type { Estimate } from './statistics/estimate.js';
export type { Hypotheses } from './statistics/sprt.js';

export { balance, balanceMatch } from './balance/balance.js';
export type { BalanceResult } from './balance/balance.js';
export type { BalanceConfig } from './balance/schedule.js';
export type { Range } from './balance/range.js';
export type { CardWorth, Effect, Placing, Worth } from './balance/worth.js';
export { balanceReport } from './report/index.js';
