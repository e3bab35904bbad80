import { PASS, Random, Series } from '@peachgarden/engine';
import type { MatchConfig, Position, Registry, Weights } from '@peachgarden/engine';
import { Model } from '../learned/model.js';
import { payoff } from '../search/outcomes.js';
import { Scribe } from './evidence.js';
import type { Evidence } from './evidence.js';
import { Learner } from './learner.js';

/** Neighbouring positions teach nearly the same, so only this share of those within a play is noted. */
const NOTED = 0.35;
/** A game that has gone on for this many turns is scored by the evaluation. */
const MAX_TURNS = 120;

/** One round of self-play, as plain data that can be sent to a thread. */
export interface Lesson {
  /** The games' set-ups, taken in turn. */
  readonly setups: readonly Pick<MatchConfig, 'game' | 'options' | 'deck' | 'give'>[];
  readonly seed: number;
  /** How many games earlier rounds have played. */
  readonly played: number;
  /** What the players go by. */
  readonly weights: Weights;
}

/** Deals the games of a training by number. */
export function dealer(
  registry: Registry,
  { setups, seed }: Pick<Lesson, 'setups' | 'seed'>,
): (number: number) => Position {
  const series = setups.map((setup) => new Series(registry, { ...setup, seed }));
  return (number) => {
    const chosen = series[number % series.length] as Series;
    const first = Math.floor(number / series.length) % chosen.seats.length;
    const match = chosen.match(number, { first, record: false });
    if (match.fault) throw match.fault;
    return match.fork();
  };
}

/** Plays a game, noting the position as each turn's play ends, and some of those on the way there. */
function* playOut(game: Position, model: Model, random: Random, scribe: Scribe): Generator<void, void, void> {
  const learner = new Learner(game, model, random);
  while (!game.result && game.turns <= MAX_TURNS) {
    yield;
    const picks = learner.choose();
    if (game.quiet && random.fraction() < NOTED) scribe.note(game, false);
    if (game.quiet && picks[0] === PASS) scribe.note(game, true);
    learner.make(picks);
  }
  const { result } = game;
  scribe.end(result && model.glance(game).sideOf.map((_, seat) => payoff(result, seat)));
}

/**
 * Prepares to play a round's games by number. The evidence depends on nothing but the lesson and the numbers. Before
 * each choice it yields the game's number, so that a caller can tell slow play from a plugin that hangs.
 */
export function selfPlay(
  registry: Registry,
  lesson: Lesson,
): (games: { from: number; to: number }) => Generator<number, Evidence, void> {
  const deal = dealer(registry, lesson);
  const model = Model.of(lesson.weights);
  return function* ({ from, to }) {
    const scribe = new Scribe();
    for (let number = lesson.played + from; number < lesson.played + to; number++) {
      const game = deal(number);
      const random = new Random((new Random(lesson.seed).seed() + number) % Number.MAX_SAFE_INTEGER);
      for (const steps = playOut(game, model, random, scribe); !steps.next().done;) yield number;
    }
    return { entries: scribe.entries, games: scribe.games };
  };
}
