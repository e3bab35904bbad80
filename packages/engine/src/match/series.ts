import { InputError } from '../errors.js';
import { findId } from '../plugins/find-id.js';
import type { Game } from '../plugins/game.js';
import type { Registry } from '../plugins/registry.js';
import type { Result } from '../position/position.js';
import { matchSeed, newSeed, parseSeed } from '../random/random.js';
import type { Seed } from '../random/random.js';
import type { Param } from '../text/message.js';
import { Fixture } from './fixture.js';
import type { MatchConfig } from './fixture.js';
import { Match } from './match.js';
import { emptyScoreboard, score } from './scoreboard.js';
import type { Scoreboard } from './scoreboard.js';

/** The rules for who starts the next round. After a tie, `loser` alternates. */
export const STARTERS = ['alternate', 'loser', 'first'] as const;

/** A rule for who starts the next round. */
export type Starter = (typeof STARTERS)[number];

/** Where a series stands, as plain data to store. */
export interface SeriesProgress {
  readonly scoreboard: Scoreboard;
  /** The seat that starts the next round. */
  readonly first: number;
}

/** What is played, by whom, and who starts each round. */
export interface SeriesConfig extends MatchConfig {
  /** `alternate` by default. */
  readonly starter?: Starter;
  /** Carries on from `series.progress`. */
  readonly progress?: SeriesProgress;
}

function checkIndex(name: string, value: number, max: number): void {
  if (Number.isInteger(value) && value >= 0 && value <= max) return;
  throw new InputError('error.option.integer', { name, min: 0, max, value: String(value) });
}

/** Rounds of one game between the same seats, with a scoreboard. Each round's deal follows from the seed and its number. */
export class Series {
  readonly seed: number;
  readonly starter: Starter;
  readonly scoreboard: Scoreboard;
  readonly #fixture: Fixture;
  #first: number;

  /** Checks the whole configuration at once, and throws `InputError` for what is wrong with it. */
  constructor(registry: Registry, config: SeriesConfig) {
    this.#fixture = new Fixture(registry, config);
    this.seed = parseSeed(config.seed ?? newSeed());
    this.starter = findId({ key: 'type.value' }, config.starter ?? 'alternate', STARTERS) as Starter;
    this.scoreboard = config.progress
      ? structuredClone(config.progress.scoreboard)
      : emptyScoreboard(this.seats.length);
    this.#first = config.progress?.first ?? 0;
    if (this.scoreboard.wins.length !== this.seats.length) throw new InputError('error.progress');
  }

  /** The game that is played. */
  get game(): Game {
    return this.#fixture.game;
  }

  /** Each seat's name. */
  get seats(): readonly Param[] {
    return this.#fixture.prepared.seats;
  }

  /** Who plays each seat: an opponent's id with its settings, or `human`. */
  get opponents(): string[] {
    return this.#fixture.entrants.map((entrant) => entrant.name);
  }

  /** The seat that starts the next round. */
  get first(): number {
    return this.#first;
  }

  /** The score and the next starter, to store and give back as `progress`. */
  get progress(): SeriesProgress {
    return { scoreboard: structuredClone(this.scoreboard), first: this.#first };
  }

  /** Deals the next round. Until that is scored, it deals the same round again, unless it is given a `seed` of its own. */
  next(seed: Seed = matchSeed(this.seed, this.scoreboard.games)): Match {
    return new Match(this.#fixture, seed, this.#first, true);
  }

  /**
   * Deals any round by its number, from 0, without touching the score. Under the `loser` rule the starter depends on
   * earlier rounds, so pass `first`. With `record: false` the match keeps no events or choices, and runs faster.
   */
  match(number: number, { first, record = true }: { readonly first?: number; readonly record?: boolean } = {}): Match {
    checkIndex('number', number, Number.MAX_SAFE_INTEGER);
    if (first !== undefined) checkIndex('first', first, this.seats.length - 1);
    const starter = first ?? (this.starter === 'first' ? 0 : number % this.seats.length);
    return new Match(this.#fixture, matchSeed(this.seed, number), starter, record);
  }

  /** Adds a match that has ended to the scoreboard, and settles who starts the next. */
  score(match: Match): void {
    score(this.scoreboard, match);
    this.#first = this.starterAfter(match);
  }

  /** Plays and scores more rounds between opponents, without records. `onMatch` is told of each, with its number. */
  async play(games: number, onMatch?: (match: Match, number: number) => void): Promise<Scoreboard> {
    for (let played = 0; played < games; played++) {
      const number = this.scoreboard.games;
      const match = new Match(this.#fixture, matchSeed(this.seed, number), this.#first, false);
      const outcome = match.play();
      if (outcome instanceof Promise) await outcome;
      this.score(match);
      onMatch?.(match, number);
    }
    return this.scoreboard;
  }

  /** @internal Who starts the round after one that has ended. */
  starterAfter({ first: last, outcome }: Match): number {
    const { winners } = outcome as Result;
    const seats = this.seats.length;
    if (this.starter === 'first') return 0;
    if (this.starter === 'loser') {
      for (let step = 1; step <= seats; step++)
        if (!winners.includes((last + step) % seats)) return (last + step) % seats;
    }
    return (last + 1) % seats;
  }
}

/** Deals a single match. */
export function createMatch(registry: Registry, config: MatchConfig & { readonly first?: number }): Match {
  return new Series(registry, config).match(0, { first: config.first });
}
