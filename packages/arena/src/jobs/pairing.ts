import { Random } from '@peachgarden/engine';
import type { Match, Registry, Series } from '@peachgarden/engine';
import type { Dealer } from '../batches/play-out.js';
import { badJob } from '../errors.js';
import { boundedMean, estimate } from '../statistics/estimate.js';
import type { Estimate, Moments } from '../statistics/estimate.js';
import { seriesOf, settle } from './match-spec.js';
import { noteMishap } from './mishaps.js';
import type { ArenaConfig, MatchSpec } from './match-spec.js';
import type { Mishaps } from './mishaps.js';

/** Opponents that meet two at a time. */
export interface MeetingSpec {
  readonly match: MatchSpec;
  readonly opponents: readonly string[];
  readonly seats: number;
}

/** How one opponent did against another. With more than two seats, wins and losses count seats, not games. */
export interface Results {
  wins: number;
  /** The other's wins. */
  losses: number;
  /** Games that nobody won. */
  draws: number;
}

/** Checks the configuration with each opponent. The game's options give the number of seats. */
export function settleMeeting(
  registry: Registry,
  config: ArenaConfig & { readonly opponents: readonly string[] },
): MeetingSpec {
  const { spec, opponents, series } = settle(
    registry,
    config,
    config.opponents.map((opponent) => [opponent]),
  );
  if (series.seats.length < 2) throw badJob('arena.error.one-seat', { game: spec.game });
  return { match: spec, opponents, seats: series.seats.length };
}

/** The mean of the scores of some pairs of games. */
export function meanScore(scores: Moments): Estimate {
  return estimate(boundedMean(scores, 0, 1, 0.5), [0, 1]);
}

/**
 * Two opponents play each deal twice, changing places. At a larger table each takes half the seats, a different half
 * on every deal. Either way each plays every seat of the deal once, so the luck of the seat, role and hand cancels.
 */
export class Pairing {
  readonly #series = new Map<string, Series>();

  constructor(
    private readonly registry: Registry,
    private readonly spec: MeetingSpec,
    private readonly pair: readonly [number, number],
  ) {}

  /** One of the two games on a deal, with a record. */
  match(deal: number, leg: number): Match {
    return this.#seriesFor(this.#sides(deal), leg).match(deal);
  }

  /** Plays both games, numbered from `number`. A deal on which a plugin threw counts for nothing. */
  *play(deal: number, number: number, mishaps: Mishaps): Dealer<Results | undefined> {
    const results = { wins: 0, losses: 0, draws: 0 };
    const sides = this.#sides(deal);
    let aborted = false;
    for (let leg = 0; leg < 2; leg++) {
      const series = this.#seriesFor(sides, leg);
      const match = series.match(deal, { record: false });
      yield { match, number: number + leg };
      const { winners = [], forfeit, aborted: fault } = match.outcome ?? {};
      if (forfeit ?? fault) noteMishap(mishaps, match, number + leg, series.opponents);
      aborted ||= fault !== undefined;
      if (!winners.length) results.draws++;
      // An opponent that forfeits one seat loses them all, so that it cannot give up to let another of its own win.
      const credited = forfeit ? sides.filter((side) => side !== sides[forfeit.seat]) : winners.map((at) => sides[at]);
      for (const side of credited) results[side === leg ? 'wins' : 'losses']++;
    }
    return aborted ? undefined : results;
  }

  /** For each seat, the game of the two in which the first opponent has it. */
  #sides(deal: number): number[] {
    const { seats } = this.spec;
    if (seats === 2) return [0, 1];
    return new Random(deal).shuffle(Array.from({ length: seats }, (_, seat) => seat % 2));
  }

  #seriesFor(sides: readonly number[], leg: number): Series {
    const seating = sides.map((side) => this.pair[side ^ leg] as number);
    const key = seating.join();
    const series =
      this.#series.get(key) ??
      seriesOf(this.registry, this.spec.match, {
        opponents: seating.map((index) => this.spec.opponents[index] as string),
      });
    this.#series.set(key, series);
    return series;
  }
}
