import { InputError, Random } from '@peachgarden/engine';
import type { Catalog, MatchConfig, Position, Registry, Weights } from '@peachgarden/engine';
import { discoverSides } from '../learned/sides.js';
import { untrained } from '../learned/weights.js';
import type { Evidence } from './evidence.js';
import { Course } from './course.js';
import { dealer, selfPlay } from './self-play.js';
import type { Lesson } from './self-play.js';

/** Games are played in batches of this many. Sums of fractions depend on where the cuts fall, so it never varies. */
export const BATCH_GAMES = 25;

const DEFAULT_GAMES = 4000;
const ROUNDS = 20;
const SCOUTING_GAMES = 300;

const messages: Catalog = {
  en: { 'error.train.features': '{game} lists no features, so there is nothing to learn. Its opponents only search.' },
  'zh-CN': { 'error.train.features': '{game} 没有可供学习的特征，无需训练；它的对手只靠搜索。' },
};

/** What to train. `options` override those of the game's own set-ups for training. */
export interface TrainingConfig extends Pick<MatchConfig, 'game' | 'options' | 'deck' | 'give'> {
  readonly seed: number;
  /** How many games to play; as many as the game asks for by default. */
  readonly games?: number | undefined;
  /** Weights to go on from, which may be another game's. Without them it starts from the features' guesses. */
  readonly from?: Weights | undefined;
}

/** Plays the first `games` games of a lesson with `selfPlay`, and hands on each batch's evidence in order. */
export type Tutor = (lesson: Lesson, games: number, add: (evidence: Evidence) => void) => Promise<unknown> | void;

function onThisThread(registry: Registry): Tutor {
  return (lesson, games, add) => {
    const play = selfPlay(registry, lesson);
    for (let from = 0; from < games; from += BATCH_GAMES) {
      const steps = play({ from, to: Math.min(games, from + BATCH_GAMES) });
      let step = steps.next();
      while (!step.done) step = steps.next();
      add(step.value);
    }
  };
}

/** The weights that a training starts from. A network that it is given keeps its size. */
function startFrom(from: Weights | undefined, blank: Weights, units: number | undefined): Weights {
  // What another game has learned of its roles, whose names hold a slash, would not fit this one's.
  const fitting = <Value>(named: Readonly<Record<string, Value>> = {}): Record<string, Value> =>
    Object.fromEntries(Object.entries(named).filter(([name]) => from?.game === blank.game || !name.includes('/')));
  const size = from?.network?.units ?? (units && 2 * Math.ceil(units / 2));
  const network = size && { network: { units: size, inputs: fitting(from?.network?.inputs) } };
  return { ...blank, terms: fitting(from?.terms), ...network };
}

/** How many games a training plays. */
export function trainingGames(registry: Registry, { game, games }: TrainingConfig): number {
  return games ?? registry.game(game).training?.games ?? DEFAULT_GAMES;
}

/** Learns a game's weights by rounds of self-play. The same configuration gives the same weights. */
export async function train(
  registry: Registry,
  config: TrainingConfig,
  tutor = onThisThread(registry),
): Promise<Weights> {
  const { seed, deck, give } = config;
  const { id: game, training } = registry.game(config.game);
  const games = trainingGames(registry, config);
  const setups = (training?.options ?? [{}]).map((own) => ({
    game,
    deck,
    give,
    options: { ...own, ...config.options },
  }));
  const deal = dealer(registry, { setups, seed });
  if (!deal(0).features) throw new InputError('error.train.features', { game }, messages);
  function* scouted(): Generator<Position> {
    for (let number = 0; number < Math.min(games, SCOUTING_GAMES); number++) yield deal(number);
  }
  const sides = discoverSides(scouted(), new Random(seed));
  const course = new Course(startFrom(config.from, untrained(game, sides), training?.units), games, seed);
  for (let round = 1, played = 0; round <= ROUNDS; round++) {
    // Early rounds are short, since their players know little.
    const count = Math.round((games * round * (round + 1)) / (ROUNDS * (ROUNDS + 1))) - played;
    if (count === 0) continue;
    await tutor({ setups, seed, played, weights: course.weights }, count, (evidence) => course.add(evidence));
    played += count;
  }
  return { ...course.weights, training: { seed, games } };
}
