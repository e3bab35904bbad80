import { Random, Series } from '@peachgarden/engine';
import type { MatchConfig, Position, Registry, Weights } from '@peachgarden/engine';
import { Model } from '../learned/model.js';
import { payoff } from '../search/outcomes.js';
import { Ledger, Snapshot } from './evidence.js';
import type { Evidence } from './evidence.js';
import { Learner } from './learner.js';

/** Neighbouring positions teach nearly the same, so one in this many is studied. It is odd, to take both kinds. */
const STRIDE = 5;
/** A blended target varies far less than a game's result does, and so counts for this many results. */
const CALM = 4;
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

function snapshot(game: Position, ending: boolean): Snapshot {
  const taken = new Snapshot();
  game.features?.(taken, ending);
  return taken;
}

/** Plays a game, and gives the position at the start and at the end of each turn's play. */
function* playOut(game: Position, model: Model, random: Random, number: number): Generator<number, Snapshot[], void> {
  const snapshots: Snapshot[] = [];
  let turn = -1;
  const learner = new Learner(game, model, random);
  while (!game.result && game.turns <= MAX_TURNS) {
    if (game.quiet) {
      if (game.turns === turn) snapshots.pop();
      else snapshots.push(snapshot(game, false));
      snapshots.push(snapshot(game, true));
      turn = game.turns;
    }
    yield number;
    learner.choose();
  }
  return snapshots;
}

/** Temporal-difference learning: each position's target is a blend of later evaluations and the result. */
function study(game: Position, snapshots: readonly Snapshot[], model: Model, ledger: Ledger, offset: number): void {
  const { result } = game;
  const { sides, chances } = model.read(game, false);
  const shares = sides.map((seat, side) => (result ? payoff(result, seat) : (chances[side] as number)));
  const total = shares.reduce((sum, share) => sum + share, 0);
  let targets = shares.map((share) => share / total);
  // The last play of a game that was won in it never came to its end.
  for (const [back, position] of snapshots
    .slice(0, result ? -1 : undefined)
    .toReversed()
    .entries()) {
    // The blend reaches about two rounds ahead. Positions that close share their luck, so together they count as one.
    const step = 1 / (4 + 4 * position.seats.filter(({ health }) => health).length);
    if (back % STRIDE === offset) ledger.learn(model, position, targets, STRIDE * step * CALM);
    else model.read(position, false);
    targets = targets.map((target, side) => target + step * ((model.chances[side] as number) - target));
  }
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
    const ledger = new Ledger();
    for (let number = lesson.played + from; number < lesson.played + to; number++) {
      const game = deal(number);
      const random = new Random((new Random(lesson.seed).seed() + number) % Number.MAX_SAFE_INTEGER);
      study(game, yield* playOut(game, model, random, number), model, ledger, random.below(STRIDE));
    }
    return ledger.evidence;
  };
}
