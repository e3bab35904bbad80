import type { Match, Registry } from '@peachgarden/engine';
import type { Batch, Task } from '../batches/job.js';
import { playOut } from '../batches/play-out.js';
import type { Dealer } from '../batches/play-out.js';
import { runJob } from '../batches/run-job.js';
import type { RunOptions } from '../batches/run-job.js';
import { badJob } from '../errors.js';
import { noMoments, observe } from '../statistics/estimate.js';
import type { Estimate, Moments } from '../statistics/estimate.js';
import { addLeads, noLeads, ratingsFrom } from '../statistics/ratings.js';
import type { LeadSums } from '../statistics/ratings.js';
import { checkCount } from './match-spec.js';
import { addMishaps, noMishaps } from './mishaps.js';
import type { ArenaConfig } from './match-spec.js';
import type { Mishaps } from './mishaps.js';
import { Pairing, meanScore, settleMeeting } from './pairing.js';
import type { MeetingSpec, Results } from './pairing.js';
import { addSums } from './sums.js';

const MAX_OPPONENTS = 32;

/** A round robin. */
export interface TournamentConfig extends ArenaConfig {
  /** From 2 to 32, each an id with any settings. */
  readonly opponents: readonly string[];
  /** Games between each two opponents, rounded up to an even number; 200 by default. */
  readonly games?: number;
}

/** One cell of a cross table. */
export interface Meeting extends Results {
  /** How often a seat does better in this opponent's hands than in the other's, counting equal results as half. */
  readonly score: Estimate;
}

/** One opponent's results. */
export interface Standing {
  readonly opponent: string;
  /** Its rating. The mean of all ratings is 0. */
  readonly elo: Estimate;
  /** Its mean score against the others. */
  readonly score: number;
  /** Against each opponent in order; null against itself. */
  readonly against: readonly (Meeting | null)[];
}

/** What a round robin came to. */
export interface TournamentResult {
  readonly game: string;
  readonly seed: number;
  readonly seats: number;
  /** The deals that count: those on which no game was aborted. */
  readonly deals: number;
  /** All the games played. */
  readonly games: number;
  /** In the order in which the opponents were named. */
  readonly standings: readonly Standing[];
  readonly mishaps: Mishaps;
}

interface Spec extends MeetingSpec {
  readonly deals: number;
}

interface Totals {
  readonly sums: { readonly leads: LeadSums; readonly pairs: { readonly results: Results; readonly lead: Moments }[] };
  readonly mishaps: Mishaps;
}

function pairsOf({ opponents }: MeetingSpec): [number, number][] {
  return opponents.flatMap((_, one) =>
    opponents.slice(one + 1).map((__, gap): [number, number] => [one, one + 1 + gap]),
  );
}

function noTotals(spec: MeetingSpec): Totals {
  const pairs = pairsOf(spec).map(() => ({ results: { wins: 0, losses: 0, draws: 0 }, lead: noMoments() }));
  return { sums: { leads: noLeads(spec.opponents.length), pairs }, mishaps: noMishaps() };
}

function* deal(spec: Spec, pairings: readonly Pairing[], { from, to }: Batch): Dealer<Totals> {
  const { sums, mishaps } = noTotals(spec);
  const pairs = pairsOf(spec);
  for (let number = from; number < to; number++) {
    const played: (Results | undefined)[] = [];
    for (const [index, pairing] of pairings.entries()) {
      played.push(yield* pairing.play(number, 2 * (number * pairs.length + index), mishaps));
    }
    if (played.includes(undefined)) continue;
    const totals = spec.opponents.map(() => 0);
    for (const [index, [one, other]] of pairs.entries()) {
      const { wins, losses, draws } = played[index] as Results;
      const { results, lead } = sums.pairs[index] as Totals['sums']['pairs'][number];
      results.wins += wins;
      results.losses += losses;
      results.draws += draws;
      observe(lead, wins - losses);
      totals[one] = (totals[one] as number) + wins - losses;
      totals[other] = (totals[other] as number) + losses - wins;
    }
    addLeads(sums.leads, totals);
  }
  return { sums, mishaps };
}

/** Plays every pairing on a batch of deals. */
export const tournamentTask: Task<Spec, Totals> = {
  id: 'tournament',
  prepare(registry, spec) {
    const pairings = pairsOf(spec).map((pair) => new Pairing(registry, spec, pair));
    return (batch) => playOut(deal(spec, pairings, batch));
  },
};

function settleTournament(registry: Registry, config: TournamentConfig): Spec {
  const count = config.opponents.length;
  if (count < 2 || count > MAX_OPPONENTS) throw badJob('arena.error.opponents', { min: 2, max: MAX_OPPONENTS, count });
  return { ...settleMeeting(registry, config), deals: Math.ceil(checkCount('games', config.games ?? 200, 1) / 2) };
}

/** A lead runs from minus to plus the number of seats, and a score from 0 to 1. */
function scoresOf({ count, sum, squares }: Moments, seats: number, sign: number): Moments {
  const [linear, square] = [(sign * sum) / (2 * seats), squares / (2 * seats) ** 2];
  return { count, sum: count / 2 + linear, squares: count / 4 + linear + square };
}

function standingsOf(spec: Spec, { leads, pairs }: Totals['sums']): Standing[] {
  const { opponents, seats } = spec;
  const table = opponents.map(() => opponents.map((): Meeting | null => null));
  for (const [index, [one, other]] of pairsOf(spec).entries()) {
    const { results, lead } = pairs[index] as (typeof pairs)[number];
    const reversed = { wins: results.losses, losses: results.wins, draws: results.draws };
    table[one]?.splice(other, 1, { ...results, score: meanScore(scoresOf(lead, seats, 1)) });
    table[other]?.splice(one, 1, { ...reversed, score: meanScore(scoresOf(lead, seats, -1)) });
  }
  return ratingsFrom(leads, seats).map((elo, index) => {
    const against = table[index] ?? [];
    const score = against.reduce((sum, meeting) => sum + (meeting?.score.value ?? 0), 0) / (opponents.length - 1);
    return { opponent: opponents[index] as string, elo, score, against };
  });
}

/** Plays every opponent against every other over the same deals, and rates them. */
export async function tournament(
  registry: Registry,
  config: TournamentConfig,
  options?: RunOptions,
): Promise<TournamentResult> {
  const spec = settleTournament(registry, config);
  const { game, seed } = spec.match;
  const { sums, mishaps } = await runJob<Spec, Totals, Totals>(
    registry,
    {
      task: tournamentTask,
      spec,
      seed,
      start: () => noTotals(spec),
      size: () => spec.deals,
      add(totals, result) {
        addSums(totals.sums, result.sums);
        addMishaps(totals.mishaps, result.mishaps);
      },
    },
    options,
  );
  const games = 2 * spec.deals * sums.pairs.length;
  return { game, seed, seats: spec.seats, deals: sums.leads.deals, games, standings: standingsOf(spec, sums), mishaps };
}

/** Deals one game of a tournament or a comparison again. Games are numbered by deal, then by pairing, then by leg. */
export function tournamentMatch(registry: Registry, config: TournamentConfig, number: number): Match {
  const spec = settleTournament(registry, config);
  const pairs = pairsOf(spec);
  const pair = Math.floor(checkCount('number', number, 0) / 2);
  const pairing = new Pairing(registry, spec, pairs[pair % pairs.length] as [number, number]);
  return pairing.match(Math.floor(pair / pairs.length), number % 2);
}
